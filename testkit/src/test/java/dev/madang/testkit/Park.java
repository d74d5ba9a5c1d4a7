package dev.madang.testkit;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.state.Audience;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.state.ServerOnly;
import dev.madang.state.StateList;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Timer;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;

/** A small game with one of everything that the network tests need. */
final class Park extends GameRules<Player> {
    static final Conditions ROUGH = Conditions.lag(150).jitter(30).loss(5).duplication(2);

    /** What this peer's handlers and callbacks have seen. */
    final transient List<String> log = new ArrayList<>();

    @Override
    protected void onJoin(Player player) {
        player.possess(world().spawn(Runner.class));
    }

    static void note(Actor actor, String line) {
        logOf(actor.world()).add(line);
    }

    static List<String> logOf(World world) {
        return world.rules(Park.class).log;
    }

    static Controller running(Vec2 direction) {
        return Controller.of(Runner.class, runner -> new Moves(direction, false));
    }

    static Runner runnerOf(TestClient client, TestMatch match) {
        return (Runner) Ref.to(client.player()).get(match.server()).pawn();
    }

    record Moves(Vec2 direction, boolean toss) {}

    record Ask(int number) {}

    record Tell(int number) {}

    record Shout(int number, Ref<Actor> about) {}

    record Whisper(int number) {}

    record Pop() {}

    static final class Runner extends Pawn<Moves> {
        static final float SPEED = 6;

        @Replicated(onChange = "hurt")
        int health = 100;

        @Replicated(to = Audience.OWNER)
        int tosses;

        @Replicated(to = Audience.OWNER)
        Ref<Ball> lastBall = Ref.empty();

        @Replicated
        boolean asksWhenTossing;

        @Replicated
        boolean litters;

        @ServerOnly
        int secret;

        @Override
        protected void control(Moves input) {
            transform().translate(input.direction().clampLength(1).times(SPEED * deltaTime()));
            if (input.toss()) {
                tosses++;
                lastBall = Ref.to(world().spawn(Ball.class, transform()));
                if (asksWhenTossing) {
                    send(new Ask(tosses));
                }
                if (litters) {
                    world().spawn(Sign.class);
                    world().all(Sign.class).forEach(sign -> sign.visits++);
                }
            }
        }

        @SuppressWarnings("unused") // The engine calls it.
        private void hurt(int old) {
            note(this, "health " + old + " to " + health);
        }

        @Rpc(Route.SERVER)
        void on(Ask ask) {
            note(this, "ask " + ask.number());
        }

        @Rpc(Route.CLIENT)
        @SuppressWarnings("unused")
        private void on(Tell tell) {
            note(this, "tell " + tell.number());
        }

        @Rpc(value = Route.MULTICAST, reliable = false)
        void on(Whisper whisper) {
            note(this, "whisper " + whisper.number());
        }
    }

    @Predicted
    static final class Ball extends Actor {
        @Replicated
        Vec2 velocity = Vec2.ZERO;

        @Replicated
        Timer life = Timer.OVER;

        @Override
        protected void beginPlay() {
            velocity = Vec2.fromAngle(random().between(0, 360)).times(12);
            life = world().timer(1);
        }

        @Override
        protected void tick() {
            transform().translate(velocity.times(deltaTime()));
            if (life.isOver(world())) {
                send(new Pop());
                despawn();
            }
        }

        @Rpc(Route.MULTICAST)
        void on(Pop pop) {
            note(this, "pop");
        }
    }

    static final class Sign extends Actor {
        @Replicated(onChange = "rewritten")
        String text = "blank";

        @Replicated(onChange = "repainted")
        int color;

        @Replicated(onChange = "visited")
        int visits;

        @Replicated(to = Audience.OWNER)
        int pin;

        @Replicated
        final StateList<Long> scribbles = new StateList<>();

        int cost = 5;

        void rewritten(String old) {
            note(this, "text " + old + " to " + text + " in color " + color);
        }

        void repainted(int old) {
            note(this, "color " + old + " to " + color);
        }

        void visited(int old) {
            note(this, "visits " + old + " to " + visits);
        }

        @Rpc(Route.MULTICAST)
        void on(Shout shout) {
            note(
                    this,
                    "shout " + shout.number() + " from " + text
                            + (shout.about().get(world()) == null ? "" : " about it"));
        }
    }

    @ServerOnly
    static final class Trap extends Actor {}

    @Predicted
    static final class Boots extends Component {
        @Replicated
        int wear;

        @Override
        protected void tick() {
            wear++;
            transform().translate(0, 0.01f, 0);
        }
    }

    static final class Badge extends Component {
        @Replicated
        int rank;
    }

    @ServerOnly
    static final class Tracker extends Component {}
}
