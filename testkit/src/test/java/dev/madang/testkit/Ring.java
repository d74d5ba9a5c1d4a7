package dev.madang.testkit;

import dev.madang.state.Audience;
import dev.madang.state.Predicted;
import dev.madang.state.PredictedByAll;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.state.ServerOnly;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Two boxers a metre apart, whom all clients predict. A jab lands on its seventh tick, unless it is blocked. */
class Ring extends GameRules<Player> {
    static final int JAB_TICKS = 7;

    /** What this peer has shown, in order. */
    final transient List<String> log = new ArrayList<>();

    record Moves(float walk, boolean jab, boolean block, boolean shoot) {
        static final Moves REST = new Moves(0, false, false, false);
        static final Moves JAB = new Moves(0, true, false, false);
        static final Moves BLOCK = new Moves(0, false, true, false);
        static final Moves SHOOT = new Moves(0, false, false, true);
    }

    record Thud() {}

    record Taunt() {}

    /** Gives the queued moves, and between them the held one. */
    static final class Hands implements Controller {
        final Queue<Moves> queue = new ArrayDeque<>();
        Moves held = Moves.REST;

        @Override
        public Record input(Pawn<?> pawn) {
            return queue.isEmpty() ? held : queue.remove();
        }
    }

    @PredictedByAll
    static final class Boxer extends Pawn<Moves> {
        @Replicated
        int health = 100;

        @Replicated
        int jabs;

        @Replicated
        int windUp;

        @Replicated
        boolean blocking;

        @Replicated(to = Audience.OWNER)
        @Nullable
        String plan;

        @Replicated
        boolean readsPlan;

        @ServerOnly
        int luck;

        @Override
        protected void control(Moves moves) {
            transform().translate(moves.walk() * (1 + luck) * deltaTime(), 0, 0);
            blocking = moves.block();
            if (moves.jab()) {
                jabs++;
                windUp = windUp == 0 ? JAB_TICKS : windUp;
            }
            if (moves.shoot()) {
                world().spawn(Dart.class, transform());
            }
            if (readsPlan && plan.isEmpty()) {
                send(new Taunt());
            }
        }

        @Override
        protected void tick() {
            if (windUp > 0 && --windUp == 0) {
                for (Boxer foe : world().all(Boxer.class)) {
                    if (!foe.equals(this) && !foe.blocking) {
                        foe.health--;
                        foe.send(new Thud());
                    }
                }
            }
        }

        @Rpc(Route.COSMETIC)
        void on(Thud thud) {
            logOf(world()).add("thud");
            world().spawn(Workshop.Glint.class);
        }

        @Rpc(Route.SERVER)
        void on(Taunt taunt) {
            logOf(world()).add("taunt");
        }
    }

    /** Flies at 30 m/s for a third of a second. */
    @Predicted
    static final class Dart extends Actor {
        @Replicated
        int ticksLeft = 20;

        @Override
        protected void tick() {
            transform().translate(0.5f, 0, 0);
            if (--ticksLeft == 0) {
                send(new Thud());
                despawn();
            }
        }

        @Rpc(Route.COSMETIC)
        void on(Thud thud) {
            logOf(world()).add("landed at " + transform().position().x());
        }
    }

    static List<String> logOf(World world) {
        return world.rules(Ring.class).log;
    }

    @Override
    protected void onJoin(Player player) {
        player.possess(world().spawn(Boxer.class, boxer -> boxer.transform().setPosition(player.number(), 0, 0)));
    }
}
