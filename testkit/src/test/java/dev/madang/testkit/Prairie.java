package dev.madang.testkit;

import dev.madang.math.Vec2;
import dev.madang.state.Audience;
import dev.madang.state.Interest;
import dev.madang.state.Networked;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.state.StateList;
import dev.madang.state.StateMap;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Trail;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A wide world, with actors that use each setting of interest and precision. */
class Prairie extends GameRules<Prairie.Settler> {
    final transient List<String> log = new ArrayList<>();
    int budget = 256_000;

    @Override
    protected int maxPlayers() {
        return 4;
    }

    @Override
    protected float reconnectSeconds() {
        return 5;
    }

    @Override
    protected int clientBytesPerSecond() {
        return budget;
    }

    @Override
    protected void onJoin(Settler settler) {
        log.add(settler.name() + " joins");
        settler.possess(world().spawn(Rider.class));
    }

    @Override
    protected void onLeave(Settler settler) {
        log.add(settler.name() + " leaves");
    }

    static List<String> logOf(World world) {
        return world.rules(Prairie.class).log;
    }

    static Controller riding(Vec2 velocity) {
        return Controller.of(Rider.class, rider -> new Reins(velocity, false, Vec2.ZERO, 0));
    }

    static Rider riderOf(TestClient client, TestMatch match) {
        return (Rider) Ref.to(client.player()).get(match.server()).pawn();
    }

    /** The next level, whose pawns ask for their rules as soon as they are predicted. */
    static final class Canyon extends Prairie {
        @Replicated
        int depth;

        @Override
        protected void onJoin(Settler settler) {
            settler.possess(world().spawn(Climber.class));
            settler.send(new Greeting("welcome"));
        }
    }

    record Reins(Vec2 velocity, boolean shoot, Vec2 at, int divisor) {}

    record Greeting(String text) {}

    record Plea(int divisor, float urgency, String text) {}

    @SuppressWarnings("ArrayRecordComponent")
    record Cargo(byte[] bytes) {}

    static final class Settler extends Player {
        @Replicated
        int team;

        @Replicated
        int gold;

        transient long cargoHash;

        @Rpc(Route.CLIENT)
        void on(Greeting greeting) {
            logOf(world()).add(greeting.text());
        }

        @Rpc(Route.CLIENT)
        void on(Cargo cargo) {
            cargoHash = cargoHash * 31 + Arrays.hashCode(cargo.bytes());
        }

        @Rpc(Route.SERVER)
        void on(Plea plea) {
            gold += 10 / plea.divisor();
        }
    }

    static final class Rider extends Pawn<Reins> {
        final Trail trail = add(new Trail());

        @Replicated(onChange = "counted", notifyAlways = true)
        int shots;

        @Replicated
        int hits;

        @Replicated(to = Audience.OWNER)
        int purse;

        @Override
        protected void control(Reins reins) {
            transform().translate(reins.velocity().times(deltaTime()));
            purse += reins.divisor() == 0 ? 0 : 10 / (reins.divisor() - 1);
            if (reins.shoot()) {
                shots++;
                hits += world().asSeenBy(
                                        player(),
                                        () -> world().all(Rider.class).stream()
                                                .anyMatch(other -> other != this
                                                        && other.transform()
                                                                        .xy()
                                                                        .distanceTo(reins.at())
                                                                < 0.2f))
                        ? 1
                        : 0;
            }
        }

        void counted(int old) {
            logOf(world()).add("shots " + old + " to " + shots);
        }

        @Override
        protected void onOwnershipGained() {
            logOf(world()).add("gained " + this);
        }

        @Override
        protected void onOwnershipLost() {
            logOf(world()).add("lost " + this);
        }
    }

    static final class Climber extends Pawn<Reins> {
        @Override
        protected void control(Reins reins) {
            transform().translate(0, world().rules(Canyon.class).depth * deltaTime(), 0);
        }
    }

    @Networked(interest = Interest.NEARBY, radius = 50)
    static final class Bush extends Actor {
        @Replicated(onChange = "grown")
        int berries;

        void grown(int old) {
            logOf(world()).add("berries " + old + " to " + berries);
        }

        @Rpc(Route.MULTICAST)
        void on(Greeting greeting) {
            logOf(world()).add(greeting.text());
        }
    }

    @Networked(interest = Interest.OWNER_ONLY)
    static final class Diary extends Actor {
        @Replicated
        int page;
    }

    static final class Plan extends Actor {
        int team;

        @Replicated
        int step;

        @Override
        protected boolean isVisibleTo(Player player) {
            return ((Settler) player).team == team;
        }
    }

    static class Stone extends Actor {
        @Replicated(precision = 0.5f, min = 0, max = 100)
        float heat;

        @Replicated(min = -4, max = 3)
        int cracks;

        @Replicated
        final StateList<Long> tally = new StateList<>();

        @Replicated
        final StateMap<String, Long> owners = new StateMap<>();

        @Replicated(to = Audience.OWNER)
        int vein;

        int buried;
        boolean asleep;
        Vec2 velocity = Vec2.ZERO;
        float turnRate;

        @Override
        protected void tick() {
            velocity = turnRate == 0 ? velocity : velocity.rotated(turnRate * deltaTime());
            transform().translate(velocity.times(deltaTime()));
            if (velocity.length() > 0) {
                transform().setAngle(velocity.angle());
            }
        }

        @Override
        protected boolean isDormant() {
            return asleep;
        }
    }

    @Networked(precision = 0.01f, angularPrecision = 1)
    static final class Pebble extends Stone {}

    @Networked(frequency = 5)
    static final class Cloud extends Stone {}

    @Networked(quietFrequency = 2)
    static final class Boulder extends Stone {}

    @Networked(priority = 20)
    static final class Meteor extends Stone {}

    static final class Post extends Actor {}
}
