package dev.madang.world;

import dev.madang.internal.engine.StepInput;
import dev.madang.internal.players.Claim;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Joins and leaves, and the way from each player's controller to its pawn. Players are state, and seats are not. */
final class Players {
    private final World world;
    private final List<Occupant> seats = new ArrayList<>();
    private final AbsentPlayers absentees;

    /** The bots that have given up their seats, and come back when there is room. */
    private final Deque<Controller> bench = new ArrayDeque<>();

    Players(World world) {
        this.world = world;
        absentees = new AbsentPlayers(world);
    }

    long localId() {
        for (int i = 0; i < seats.size(); i++) {
            if (seats.get(i).kind == PlayerKind.LOCAL) {
                return seats.get(i).playerId;
            }
        }
        return 0;
    }

    List<Player> local() {
        List<Player> local = new ArrayList<>();
        for (Occupant seat : seats) {
            if (seat.kind == PlayerKind.LOCAL
                    && world.reach(world.actors.find(seat.playerId)) instanceof Player player) {
                local.add(player);
            }
        }
        return List.copyOf(local);
    }

    void setLocal(long playerId, Controller controller) {
        Occupant seat = new Occupant(world, PlayerKind.LOCAL, Person.UNKNOWN, controller);
        seat.playerId = playerId;
        seats.clear();
        seats.add(seat);
    }

    private int seatsTaken() {
        return seats.size() + (int) absentees.bots().count() + absentees.awaited();
    }

    /** Seats that are being kept for loaded players are for those alone. */
    boolean hasSeatFor(PlayerKind kind, Person person) {
        long people = seats.stream().filter(seat -> seat.kind != PlayerKind.BOT).count();
        return people + (absentees.bestFor(kind, person) == null ? absentees.awaited() : 0) < maxPlayers();
    }

    /** Seats a controller behind its person's saved player, or else behind a new one. */
    Seat join(PlayerKind kind, Person person, Controller controller) {
        Occupant seat = new Occupant(world, kind, sharingMachine(kind, person), controller);
        Player saved = absentees.bestFor(kind, seat.person);
        boolean seatWasKept = saved != null && absentees.awaited() > 0;
        if (kind != PlayerKind.BOT && seatsTaken() - (seatWasKept ? 1 : 0) >= maxPlayers()) {
            benchBot();
        }
        seats.add(seat);
        StepInput.Join join = joinOf(seat, saved);
        world.journal.run(join, () -> admit(join, seat));
        return seat;
    }

    /** Lets the real time of a step pass. */
    void tendSeats() {
        absentees.elapse(world.deltaTime() / world.timeScale());
        if (!bench.isEmpty() && seatsTaken() < maxPlayers()) {
            join(PlayerKind.BOT, Person.UNKNOWN, bench.pop());
        }
    }

    /** Returns whose each player is. */
    Map<Long, Claim> claims() {
        Map<Long, Claim> claims = new LinkedHashMap<>(absentees.claims());
        seats.forEach(seat -> claims.put(seat.playerId, seat.claim()));
        return claims;
    }

    void replay(StepInput.Join join) {
        admit(join, new Occupant(world, join.kind(), Person.UNKNOWN, Controller.IDLE));
    }

    void leave(long playerId) {
        if (world.actors.find(playerId) instanceof Player player && player.isAlive()) {
            world.journal.run(new StepInput.Leave(playerId), player::despawn);
        }
    }

    void explainKick(Player player, String reason) {
        seats.stream()
                .filter(seat -> seat.playerId == player.id)
                .forEach(seat -> seat.removalReason = "kicked: " + reason);
    }

    void despawned(Player player) {
        absentees.remove(player);
        for (Occupant seat : List.copyOf(seats)) {
            if (seat.playerId == player.id) {
                seat.playerId = 0;
                seats.remove(seat);
            }
        }
    }

    /** After a load, puts each seat behind the player that it has the best right to. One that has none joins anew. */
    void reseat(Map<Long, Claim> claims) {
        absentees.replaceAll(claims, world.rules(GameRules.class).reconnectSeconds());
        seats.forEach(seat -> seat.playerId = 0);
        for (AbsentPlayers.Right right : AbsentPlayers.Right.values()) {
            resumeEach(right, (seat, player) -> player.number == seat.number);
            resumeEach(right, (seat, player) -> true);
        }
        world.all(Player.class).forEach(player -> player.connected &= !absentees.contains(player));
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
    void reseatAfterRewind() {
        for (Occupant seat : seats) {
            if (world.reach(world.actors.find(seat.playerId)) instanceof Player player) {
                player.number = seat.number;
                seat.sitBehind(player);
            } else {
                seat.playerId = 0;
            }
        }
        for (Player player : world.all(Player.class)) {
            if (!absentees.contains(player) && seats.stream().noneMatch(seat -> seat.playerId == player.id)) {
                leave(player.id);
            }
        }
        homeless().forEach(seat -> admit(joinOf(seat, null), seat));
    }

    @Nullable
    Pawn<?> pawnOf(long playerId) {
        ActorList pawns = world.actors.ofType(Pawn.class);
        for (int i = 0; i < pawns.size() && playerId != 0; i++) {
            if (pawns.get(i) instanceof Pawn<?> pawn && pawn.isAlive() && pawn.possessor.id() == playerId) {
                pawn.touch();
                return pawn;
            }
        }
        return null;
    }

    /** Asks every controller for the coming tick's input. */
    List<StepInput.Input> poll() {
        if (seats.isEmpty()) {
            return List.of();
        }
        List<StepInput.Input> inputs = new ArrayList<>();
        world.recorder.readOnly(() -> seats.forEach(seat -> poll(seat, inputs)), null);
        return inputs;
    }

    void control(List<StepInput.Input> inputs) {
        for (int i = 0; i < inputs.size(); i++) {
            StepInput.Input input = inputs.get(i);
            if (world.reach(world.actors.find(input.pawnId())) instanceof Pawn<?> pawn
                    && pawn.stateClass == input.pawnClass()) {
                world.runningSlot = pawn.slot;
                control(pawn, input.value());
            }
        }
    }

    private void control(Pawn<?> pawn, Record input) {
        try {
            pawn.controlWith(input);
        } catch (RuntimeException | StackOverflowError e) {
            if (!world.faults.contain(pawn, e)) {
                throw e;
            }
        }
    }

    private void poll(Occupant seat, List<StepInput.Input> inputs) {
        Pawn<?> possessed = pawnOf(seat.playerId);
        Pawn<?> pawn = possessed != null && world.simulates(possessed) ? possessed : null;
        Record input = seat.controller.input(pawn);
        if (pawn != null && input != null) {
            if (!pawn.stateClass().typeArgument().isInstance(input)) {
                throw new IllegalArgumentException(pawn + " cannot take a "
                        + input.getClass().getSimpleName() + " as input; build its controller with Controller.of");
            }
            inputs.add(new StepInput.Input(pawn.id, pawn.stateClass(), input));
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
            leave(idle.id);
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
        boolean numberTaken = seats.stream().anyMatch(other -> other.playerId != 0 && other.number == saved.number);
        int number = numberTaken ? numberForSeat() : saved.number;
        // The rules may have made something else of a name that was asked for before.
        String name = absentees.remove(saved).name().equals(person.name()) ? "" : person.name();
        return new StepInput.Join(seat.kind, saved.id, person.account(), name, number);
    }

    private void admit(StepInput.Join join, Occupant seat) {
        String name = join.account().isEmpty() ? join.name() : join.account();
        if (world.reach(world.actors.find(join.resumedId())) instanceof Player resumed) {
            resumed.number = join.number() == 0 ? resumed.number : join.number();
            resumed.name = name.isEmpty() || !join.account().isEmpty() ? resumed.name : name;
            seat.sitBehind(resumed);
            return;
        }
        GameRules<?> rules = world.rules(GameRules.class);
        int number = join.number() == 0 ? freeNumber(player -> true) : join.number();
        Player player = world.spawn(rules.playerClass(), joining -> {
            Player base = joining;
            base.ownerId = base.id;
            base.number = number;
            base.account = join.account();
            base.bot = join.kind() == PlayerKind.BOT;
            base.name = name.isEmpty() ? (base.bot ? "Bot " : "Player ") + number : name;
            seat.sitBehind(base);
        });
        world.faults.join(rules, player);
    }

    /** Games index by number, so it stays within the seats even when absent players hold all of those. */
    private int numberForSeat() {
        int unused = freeNumber(player -> true);
        return unused <= maxPlayers() ? unused : freeNumber(player -> !absentees.contains(player));
    }

    private int maxPlayers() {
        return ((GameRules<?>) world.actors.ofType(GameRules.class).get(0)).maxPlayers();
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
