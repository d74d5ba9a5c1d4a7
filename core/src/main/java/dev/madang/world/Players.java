package dev.madang.world;

import dev.madang.engine.PlayerKind;
import dev.madang.engine.Seat;
import dev.madang.engine.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Joins and leaves, and the way from each player's controller to its pawn. Players are state, and seats are not. */
final class Players {
    private final class Occupant implements Seat {
        final PlayerKind kind;
        /** The account's name, or empty. */
        final String name;

        Controller controller;
        boolean connected = true;
        String removalReason = "the server removed this player";
        long playerId;
        int number;

        Occupant(PlayerKind kind, Controller controller, String name) {
            this.name = name;
            this.kind = kind;
            this.controller = controller;
        }

        void sitBehind(Player player) {
            playerId = player.id;
            number = player.number;
            player.connected = connected;
        }

        @Override
        public long playerId() {
            return playerId;
        }

        @Override
        public int number() {
            return number;
        }

        @Override
        public String removalReason() {
            return removalReason;
        }

        @Override
        public void reconnect(@Nullable Controller next) {
            controller = next == null ? Controller.IDLE : next;
            connected = next != null;
            if (world.reach(world.actors.find(playerId)) instanceof Player player) {
                player.connected = connected;
            }
        }

        @Override
        public void setViewDelay(float ticks) {
            // Each change is an edit that a recording must hold, so small ones wait.
            if (world.actors.find(playerId) instanceof Player player && Math.abs(player.viewDelay - ticks) > 0.2f) {
                player.touch();
                player.viewDelay = ticks;
            }
        }

        @Override
        public void leave() {
            Players.this.leave(playerId);
        }
    }

    private final World world;
    private final List<Occupant> seats = new ArrayList<>();

    Players(World world) {
        this.world = world;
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
        Occupant seat = new Occupant(PlayerKind.LOCAL, controller, "");
        seat.playerId = playerId;
        seats.clear();
        seats.add(seat);
    }

    /** Seats a controller behind a player that a load left idle, or else behind a new one. */
    Seat join(PlayerKind kind, Controller controller, String name) {
        Occupant seat = new Occupant(kind, controller, name);
        Player idle = idlePlayer(kind, name, player -> true);
        Step.Join join = new Step.Join(kind, idle == null ? 0 : idle.id, name);
        seats.add(seat);
        world.journal.run(join, () -> admit(join, seat));
        return seat;
    }

    boolean awaits(String account) {
        return idlePlayer(PlayerKind.REMOTE, account, player -> true) != null;
    }

    void replay(Step.Join join) {
        admit(join, new Occupant(join.kind(), Controller.IDLE, join.name()));
    }

    void leave(long playerId) {
        if (world.actors.find(playerId) instanceof Player player && player.isAlive()) {
            world.journal.run(new Step.Leave(playerId), player::despawn);
        }
    }

    void explainKick(Player player, String reason) {
        seats.stream()
                .filter(seat -> seat.playerId == player.id)
                .forEach(seat -> seat.removalReason = "kicked: " + reason);
    }

    void despawned(Player player) {
        seats.stream().filter(seat -> seat.playerId == player.id).forEach(seat -> seat.playerId = 0);
        seats.removeIf(seat -> seat.playerId == 0);
    }

    /** After state was replaced, puts each seat behind the player with its account or number; one that has none joins anew. */
    void reseat() {
        seats.forEach(seat -> seat.playerId = 0);
        List<Occupant> homeless = new ArrayList<>();
        for (Occupant seat : List.copyOf(seats)) {
            Player same =
                    idlePlayer(seat.kind, seat.name, player -> player.number == seat.number || !seat.name.isEmpty());
            if (same == null) {
                homeless.add(seat);
            } else {
                admit(new Step.Join(seat.kind, same.id, seat.name), seat);
            }
        }
        world.all(Player.class).forEach(player -> player.connected &= isSeated(player.id));
        homeless.forEach(seat -> admit(new Step.Join(seat.kind, 0, seat.name), seat));
    }

    /** Makes a player who has left, and whom a rewind brought back, leave again. */
    void dismissIfUnseated(long id) {
        if (!isSeated(id)) {
            leave(id);
        }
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
    List<Step.Input> poll() {
        if (seats.isEmpty()) {
            return List.of();
        }
        List<Step.Input> inputs = new ArrayList<>();
        world.recorder.readOnly(() -> seats.forEach(seat -> poll(seat, inputs)), null);
        return inputs;
    }

    void control(List<Step.Input> inputs) {
        for (int i = 0; i < inputs.size(); i++) {
            Step.Input input = inputs.get(i);
            if (world.reach(world.actors.find(input.pawnId())) instanceof Pawn<?> pawn
                    && pawn.stateClass == input.pawnClass()) {
                world.runningSlot = pawn.slot;
                control(pawn, input.value());
            }
        }
    }

    /** An input that a client made up must not bring the server down for everyone. */
    private void control(Pawn<?> pawn, Record input) {
        try {
            pawn.controlWith(input);
        } catch (RuntimeException e) {
            Player player = pawn.player();
            if (player == null || !player.remote) {
                throw e;
            }
            if (!world.resimulating) {
                world.warnings.once(
                        "control " + e.getClass(), pawn + " threw on a client's input, so that client is dropped", e);
            }
            player.kick("the server could not handle this client's input");
        }
    }

    private void poll(Occupant seat, List<Step.Input> inputs) {
        Pawn<?> possessed = pawnOf(seat.playerId);
        Pawn<?> pawn = possessed != null && world.simulates(possessed) ? possessed : null;
        Record input = seat.controller.input(pawn);
        if (pawn != null && input != null) {
            if (!pawn.stateClass().typeArgument().isInstance(input)) {
                throw new IllegalArgumentException(pawn + " cannot take a "
                        + input.getClass().getSimpleName() + " as input; build its controller with Controller.of");
            }
            inputs.add(new Step.Input(pawn.id, pawn.stateClass(), input));
        }
    }

    private void admit(Step.Join join, Occupant seat) {
        if (world.reach(world.actors.find(join.resumedId())) instanceof Player resumed) {
            resumed.remote = join.kind() == PlayerKind.REMOTE;
            seat.sitBehind(resumed);
            return;
        }
        GameRules<?> rules = world.rules(GameRules.class);
        int number = freeNumber();
        Player player = world.spawn(rules.playerClass(), joining -> {
            Player base = joining;
            base.ownerId = base.id;
            base.number = number;
            base.account = join.name();
            base.bot = join.kind() == PlayerKind.BOT;
            base.remote = join.kind() == PlayerKind.REMOTE;
            base.name = join.name().isEmpty() ? (base.bot ? "Bot " : "Player ") + number : join.name();
            seat.sitBehind(base);
        });
        world.simulate(rules, () -> rules.joined(player));
    }

    /** Returns a player of a kind and an account that no seat is behind, and that passes a test. */
    private @Nullable Player idlePlayer(PlayerKind kind, String account, Predicate<Player> wanted) {
        ActorList players = world.actors.ofType(Player.class);
        for (int i = 0; i < players.size(); i++) {
            if (players.get(i) instanceof Player player
                    && player.bot == (kind == PlayerKind.BOT)
                    && player.account.equals(account)
                    && wanted.test(player)
                    && !isSeated(player.id)) {
                return player;
            }
        }
        return null;
    }

    private boolean isSeated(long playerId) {
        return seats.stream().anyMatch(seat -> seat.playerId == playerId);
    }

    private int freeNumber() {
        int free = 1;
        for (int taken : world.all(Player.class).stream()
                .mapToInt(Player::number)
                .sorted()
                .toArray()) {
            free += taken == free ? 1 : 0;
        }
        return free;
    }
}
