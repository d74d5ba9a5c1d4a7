package dev.madang.internal.seating;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.capture.ReadOnlyScope;
import dev.madang.internal.engine.ServerLimits;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.history.Journal;
import dev.madang.internal.kernel.Faults;
import dev.madang.internal.kernel.HookBridge;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.messages.Messenger;
import dev.madang.internal.players.Claim;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Joins and leaves, and the way from each player's controller to its pawn. Players are state, and seats are not. */
public final class Players {
    public final InputPoll inputs;

    private final World world;
    private final StepContext context;
    private final ActorIndex actors;
    private final Journal journal;
    private final Faults faults;
    private final Messenger messenger;
    private final List<Occupant> seats = new ArrayList<>();
    private final AbsentPlayers absentees;

    /** The bots that have given up their seats, and come back when there is room. */
    private final Deque<Controller> bench = new ArrayDeque<>();

    public Players(
            World world,
            StepContext context,
            ActorIndex actors,
            ReadOnlyScope readOnly,
            Journal journal,
            Faults faults,
            Messenger messenger) {
        this.world = world;
        this.context = context;
        this.actors = actors;

        this.journal = journal;
        this.faults = faults;
        this.messenger = messenger;

        absentees = new AbsentPlayers(world, actors);
        inputs = new InputPoll(context, actors, readOnly, this);
    }

    List<Occupant> seats() {
        return seats;
    }

    public long localId() {
        for (int i = 0; i < seats.size(); i++) {
            if (seats.get(i).kind == PlayerKind.LOCAL) {
                return seats.get(i).playerId;
            }
        }
        return 0;
    }

    public List<Player> local() {
        List<Player> local = new ArrayList<>();
        for (Occupant seat : seats) {
            if (seat.kind == PlayerKind.LOCAL && context.reach(seat.playerId) instanceof Player player) {
                local.add(player);
            }
        }
        return List.copyOf(local);
    }

    public void setLocal(long playerId, Controller controller) {
        Occupant seat = new Occupant(context, actors, this, PlayerKind.LOCAL, Person.UNKNOWN, controller);
        seat.playerId = playerId;
        seats.clear();
        seats.add(seat);
    }

    private int seatsTaken() {
        return seats.size() + (int) absentees.bots().count() + absentees.awaited();
    }

    /** Seats that are being kept for loaded players are for those alone. */
    public boolean hasSeatFor(PlayerKind kind, Person person) {
        long people = seats.stream().filter(seat -> seat.kind != PlayerKind.BOT).count();
        return people + (absentees.bestFor(kind, person) == null ? absentees.awaited() : 0) < maxPlayers();
    }

    /** Seats a controller behind its person's saved player, or else behind a new one. */
    public Seat join(PlayerKind kind, Person person, Controller controller) {
        Occupant seat = new Occupant(context, actors, this, kind, sharingMachine(kind, person), controller);
        Player saved = absentees.bestFor(kind, seat.person);
        boolean seatWasKept = saved != null && absentees.awaited() > 0;
        if (kind != PlayerKind.BOT && seatsTaken() - (seatWasKept ? 1 : 0) >= maxPlayers()) {
            benchBot();
        }
        seats.add(seat);
        StepInput.Join join = joinOf(seat, saved);
        journal.run(join, () -> admit(join, seat));
        return seat;
    }

    /** Seats a bot if there is room and returns true, or else has it wait for a seat. */
    public boolean offerBot(Controller controller) {
        if (seatsTaken() >= maxPlayers()) {
            bench.add(controller);
            return false;
        }
        join(PlayerKind.BOT, Person.UNKNOWN, controller);
        return true;
    }

    /** Lets the real time of a step pass. */
    public void tendSeats() {
        absentees.elapse(context.deltaTime() / world.timeScale());
        if (!bench.isEmpty() && seatsTaken() < maxPlayers()) {
            join(PlayerKind.BOT, Person.UNKNOWN, bench.pop());
        }
    }

    /** Returns whose each player is. */
    public Map<Long, Claim> claims() {
        Map<Long, Claim> claims = new LinkedHashMap<>(absentees.claims());
        seats.forEach(seat -> claims.put(seat.playerId, seat.claim(messenger.isNetworked())));
        return claims;
    }

    public void replay(StepInput.Join join) {
        admit(join, new Occupant(context, actors, this, join.kind(), Person.UNKNOWN, Controller.IDLE));
    }

    public void leave(long playerId) {
        if (actors.findActor(playerId) instanceof Player player && player.isAlive()) {
            journal.run(new StepInput.Leave(playerId), player::despawn);
        }
    }

    public void explainKick(Player player, String reason) {
        seats.stream()
                .filter(seat -> seat.playerId == player.id())
                .forEach(seat -> seat.removalReason = Seat.KICKED + reason);
    }

    public void despawned(Player player) {
        absentees.remove(player);
        for (Occupant seat : List.copyOf(seats)) {
            if (seat.playerId == player.id()) {
                seat.playerId = 0;
                seats.remove(seat);
            }
        }
    }

    /** After a load, puts each seat behind the player that it has the best right to. One that has none joins anew. */
    public void reseat(Map<Long, Claim> claims) {
        absentees.replaceAll(claims, limits().reconnectSeconds());
        seats.forEach(seat -> seat.playerId = 0);
        for (AbsentPlayers.Right right : AbsentPlayers.Right.values()) {
            resumeEach(right, (seat, player) -> player.number() == seat.number);
            resumeEach(right, (seat, player) -> true);
        }
        world.all(Player.class)
                .forEach(player -> PlayerBridge.INSTANCE.setConnected(
                        player, player.isConnected() && !absentees.contains(player)));
        for (Occupant seat : homeless()) {
            if (seat.kind == PlayerKind.BOT && seatsTaken() > maxPlayers()) {
                seats.remove(seat);
                bench.push(seat.controller);
            } else {
                admit(joinOf(seat, null), seat);
            }
        }
    }

    /** Whoever joined or left in the time that a rewind took back does so again. */
    public void reseatAfterRewind() {
        for (Occupant seat : seats) {
            if (context.reach(seat.playerId) instanceof Player player) {
                PlayerBridge.INSTANCE.setNumber(player, seat.number);
                seat.sitBehind(player);
            } else {
                seat.playerId = 0;
            }
        }
        for (Player player : world.all(Player.class)) {
            if (!absentees.contains(player) && seats.stream().noneMatch(seat -> seat.playerId == player.id())) {
                leave(player.id());
            }
        }
        homeless().forEach(seat -> admit(joinOf(seat, null), seat));
    }

    @Nullable
    public Pawn<?> pawnOf(long playerId) {
        ActorList pawns = actors.ofType(Pawn.class);
        for (int i = 0; i < pawns.size() && playerId != 0; i++) {
            if (pawns.get(i).actor instanceof Pawn<?> pawn
                    && pawn.isAlive()
                    && PlayerBridge.INSTANCE.possessorId(pawn) == playerId) {
                pawns.get(i).touch();
                return pawn;
            }
        }
        return null;
    }

    public void control(List<StepInput.Input> due) {
        for (int i = 0; i < due.size(); i++) {
            StepInput.Input input = due.get(i);
            if (context.reach(input.pawnId()) instanceof Pawn<?> pawn
                    && ActorEntry.of(pawn).stateClass() == input.pawnClass()) {
                context.setRunningSlot(ActorEntry.of(pawn).slot);
                control(pawn, input.value());
            }
        }
    }

    private void control(Pawn<?> pawn, Record input) {
        try {
            HookBridge.INSTANCE.control(pawn, input);
        } catch (RuntimeException | StackOverflowError e) {
            if (!faults.contain(ActorEntry.of(pawn), e)) {
                throw e;
            }
        }
    }

    /** Those who share a machine share its identity, and their numbers tell them apart. */
    private Person sharingMachine(PlayerKind kind, Person person) {
        return seats.stream()
                .filter(seat -> kind == PlayerKind.LOCAL && seat.kind == kind)
                .findFirst()
                .map(first -> new Person(first.person.identity(), "", person.name()))
                .orElse(person);
    }

    /** Makes an idle bot leave, or else the newest. */
    private void benchBot() {
        Player idle = absentees.bots().findFirst().orElse(null);
        if (idle != null) {
            leave(idle.id());
            return;
        }
        seats.stream()
                .filter(seat -> seat.kind == PlayerKind.BOT)
                .reduce((older, newer) -> newer)
                .ifPresent(seat -> {
                    bench.push(seat.controller);
                    leave(seat.playerId);
                });
    }

    private List<Occupant> homeless() {
        return seats.stream().filter(seat -> seat.playerId == 0).toList();
    }

    private void resumeEach(AbsentPlayers.Right right, BiPredicate<Occupant, Player> fits) {
        for (Occupant seat : homeless()) {
            absentees
                    .those(right, seat.kind, seat.person)
                    .filter(player -> fits.test(seat, player))
                    .findFirst()
                    .ifPresent(saved -> admit(joinOf(seat, saved), seat));
        }
    }

    /** Decides all that depends on seats, which a replay does not have. */
    private StepInput.Join joinOf(Occupant seat, @Nullable Player saved) {
        Person person = seat.person;
        if (saved == null) {
            return new StepInput.Join(seat.kind, 0, person.account(), person.name(), numberForSeat());
        }
        boolean numberTaken = seats.stream().anyMatch(other -> other.playerId != 0 && other.number == saved.number());
        int number = numberTaken ? numberForSeat() : saved.number();
        // The rules may have made something else of a name that was asked for before.
        String name = absentees.remove(saved).name().equals(person.name()) ? "" : person.name();
        return new StepInput.Join(seat.kind, saved.id(), person.account(), name, number);
    }

    private void admit(StepInput.Join join, Occupant seat) {
        String name = join.account().isEmpty() ? join.name() : join.account();
        if (context.reach(join.resumedId()) instanceof Player resumed) {
            if (join.number() != 0) {
                PlayerBridge.INSTANCE.setNumber(resumed, join.number());
            }
            if (!name.isEmpty() && join.account().isEmpty()) {
                resumed.setName(name);
            }
            seat.sitBehind(resumed);
            return;
        }
        GameRules<?> rules = world.rules(GameRules.class);
        int number = join.number() == 0 ? freeNumber(player -> true) : join.number();
        boolean bot = join.kind() == PlayerKind.BOT;
        Class<? extends Player> type =
                ActorEntry.of(rules).stateClass().typeArgument().asSubclass(Player.class);
        Player player = world.spawn(type, joining -> {
            ActorEntry.of(joining).ownerId = joining.id();
            PlayerBridge.INSTANCE.identify(joining, join.account(), bot);
            PlayerBridge.INSTANCE.setNumber(joining, number);
            joining.setName(name.isEmpty() ? (bot ? "Bot " : "Player ") + number : name);
            seat.sitBehind(joining);
        });
        faults.join(rules, player);
    }

    /** Games index by number, so it stays within the seats even when absent players hold all of those. */
    private int numberForSeat() {
        int unused = freeNumber(player -> true);
        return unused <= maxPlayers() ? unused : freeNumber(player -> !absentees.contains(player));
    }

    /** Returns the limits that the current rules set. Server only. */
    public ServerLimits limits() {
        return HookBridge.INSTANCE.limits(Objects.requireNonNull(actors.rules()));
    }

    private int maxPlayers() {
        return limits().maxPlayers();
    }

    private int freeNumber(Predicate<Player> counts) {
        int free = 1;
        for (int taken : world.all(Player.class).stream()
                .filter(counts)
                .mapToInt(Player::number)
                .sorted()
                .toArray()) {
            free += taken == free ? 1 : 0;
        }
        return free;
    }
}
