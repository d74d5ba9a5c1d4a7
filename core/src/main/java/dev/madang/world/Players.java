package dev.madang.world;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Joins and leaves, and the way from each player's controller to its pawn. */
final class Players {
    enum Kind {
        LOCAL,
        BOT,
        REMOTE
    }

    /** One pawn's input for one tick. */
    record Input(long pawnId, Record value) {}

    private final World world;
    private final Map<Long, Controller> controllers = new LinkedHashMap<>();
    private long localId;

    Players(World world) {
        this.world = world;
    }

    long localId() {
        return localId;
    }

    void setLocal(long playerId, Controller controller) {
        localId = playerId;
        controllers.put(playerId, controller);
    }

    Player join(Kind kind, Controller controller) {
        GameRules<?> rules = world.rules(GameRules.class);
        int number = freeNumber();
        Player player = world.spawn(rules.playerClass(), joining -> {
            Player base = joining;
            base.ownerId = base.id;
            base.number = number;
            base.name = (kind == Kind.BOT ? "Bot " : "Player ") + number;
            base.bot = kind == Kind.BOT;
            base.remote = kind == Kind.REMOTE;
        });
        controllers.put(player.id, controller);
        if (kind == Kind.LOCAL && world.actors.find(localId) == null) {
            localId = player.id;
        }
        world.simulate(rules, () -> rules.joined(player));
        return player;
    }

    void leave(long playerId) {
        controllers.remove(playerId);
        if (world.reach(world.actors.find(playerId)) instanceof Player player) {
            GameRules<?> rules = world.rules(GameRules.class);
            world.simulate(rules, () -> {
                rules.left(player);

                player.despawn();
            });
        }
    }

    @Nullable
    Pawn<?> pawnOf(long playerId) {
        ActorList pawns = world.actors.ofType(Pawn.class);
        for (int i = 0; i < pawns.size(); i++) {
            if (pawns.get(i) instanceof Pawn<?> pawn && pawn.isAlive() && pawn.possessor.id() == playerId) {
                pawn.touch();
                return pawn;
            }
        }
        return null;
    }

    /** Asks every controller for the coming tick's input. */
    List<Input> poll() {
        if (controllers.isEmpty()) {
            return List.of();
        }
        List<Input> inputs = new ArrayList<>();
        world.recorder.readOnly(
                () -> controllers.forEach((playerId, controller) -> {
                    Pawn<?> pawn = pawnOf(playerId);
                    pawn = pawn != null && world.simulates(pawn) ? pawn : null;
                    Record input = controller.input(pawn);
                    if (pawn != null && input != null) {
                        inputs.add(new Input(pawn.id, checked(pawn, input)));
                    }
                }),
                null);
        return inputs;
    }

    void control(List<Input> inputs) {
        for (int i = 0; i < inputs.size(); i++) {
            Input input = inputs.get(i);
            if (world.reach(world.actors.find(input.pawnId)) instanceof Pawn<?> pawn) {
                world.runningSlot = pawn.slot;
                pawn.controlWith(input.value);
            }
        }
    }

    private static Record checked(Pawn<?> pawn, Record input) {
        if (!pawn.stateClass().typeArgument().isInstance(input)) {
            throw new IllegalArgumentException(pawn + " cannot take a "
                    + input.getClass().getSimpleName() + " as input; build its controller with Controller.of");
        }
        return input;
    }

    private int freeNumber() {
        BitSet taken = new BitSet();
        world.all(Player.class).forEach(player -> taken.set(player.number));
        return taken.nextClearBit(1);
    }
}
