package dev.madang.testkit;

import dev.madang.math.Vec2;
import dev.madang.state.Audience;
import dev.madang.state.ClientLocal;
import dev.madang.state.Interest;
import dev.madang.state.Networked;
import dev.madang.state.Predicted;
import dev.madang.state.PredictedByAll;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.state.ServerOnly;
import dev.madang.state.StateList;
import dev.madang.state.Subscribe;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Prefab;
import dev.madang.world.Ref;
import dev.madang.world.Sequence;
import dev.madang.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** A game whose pawn does one job a tick, each with another feature of the engine. */
class Workshop extends GameRules<Player> {
    static final Sequence<Worker> HAMMER = Sequence.of(
            "hammer",
            Worker.class,
            steps -> steps.repeat(
                    3, blow -> blow.waitTicks(7).run(worker -> worker.world().publish(new Blow(Ref.to(worker))))));
    static final Sequence<Nail> RUST =
            Sequence.of("rust", Nail.class, steps -> steps.waitTicks(20).run(Actor::despawn));
    static final Prefab<Nail> NAIL =
            Prefab.of("nail", Nail.class, nail -> nail.start(RUST)).pooled(2);

    final transient List<String> log = new ArrayList<>();

    @Override
    protected void onJoin(Player player) {
        player.possess(world().spawn(Worker.class));
    }

    static List<String> logOf(World world) {
        return world.rules(Workshop.class).log;
    }

    /** A controller that does the jobs which a test queues, one a tick. */
    static final class Jobs implements Controller {
        final Queue<Job> queue = new ArrayDeque<>();
        boolean counts;
        boolean silentWhenIdle;
        private int counter;

        @Override
        public Record input(Pawn<?> pawn) {
            counter += counts ? 1 : 0;
            return queue.isEmpty() && silentWhenIdle
                    ? null
                    : new Task(queue.isEmpty() ? Job.REST : queue.remove(), counter);
        }
    }

    enum Job {
        REST,
        COUNT,
        HAMMER,
        NAIL,
        SPARK,
        DIG,
        DRESS
    }

    record Task(Job job, int counter) {}

    record Blow(Ref<Worker> by) {}

    record Sparkle(int color) {}

    record Sell() {}

    record Note(int number, Ref<Actor> about) {}

    record Crack(int number) {}

    /** Has all clients predict its workers. */
    static final class Cooperative extends Workshop {
        @Override
        protected void onJoin(Player player) {
            player.possess(world().spawn(Partner.class));
        }
    }

    /** Has all clients predict all of it, with an input delay that follows the lag. */
    @PredictedByAll
    static final class Commune extends Workshop {
        @Override
        protected float inputDelay(float roundTripSeconds) {
            return roundTripSeconds / 3;
        }
    }

    @PredictedByAll
    static final class Partner extends Worker {}

    static class Worker extends Pawn<Task> {
        @Replicated
        int count;

        @Replicated
        int counter;

        @Replicated
        boolean tired;

        @Override
        protected void control(Task task) {
            counter = task.counter();
            switch (tired ? Job.REST : task.job()) {
                case REST -> {}
                case COUNT -> count++;
                case HAMMER -> start(HAMMER);
                case NAIL -> world().spawn(NAIL, transform());
                case SPARK -> send(new Sparkle(0));
                case DIG -> world().spawn(Loot.class);
                case DRESS -> replace(Glove.class, new Glove());
            }
        }

        @Subscribe
        void on(Blow blow) {
            count += blow.by().refersTo(this) ? 1 : 0;
        }

        @Rpc(Route.COSMETIC)
        void on(Sparkle sparkle) {
            logOf(world()).add("sparkle");
            world().spawn(Glint.class);
        }
    }

    @Predicted
    static final class Nail extends Actor {
        @Replicated(onChange = "bent")
        int bends;

        void bent(int old) {
            logOf(world()).add("bent " + old + " to " + bends);
        }
    }

    static final class Loot extends Actor {
        @Replicated
        int worth;

        @Replicated(to = Audience.OWNER)
        final StateList<Long> ledger = new StateList<>();

        @Override
        protected void beginPlay() {
            worth = hasAuthority() ? world().secretRandom().nextInt(100) : 0;
        }

        @Rpc(Route.SERVER)
        void on(Sell sell) {
            logOf(world()).add("sold");
            setOwner(null);
        }

        @Rpc(Route.MULTICAST)
        void on(Note note) {
            logOf(world()).add("note " + note.number());
        }

        @Rpc(Route.MULTICAST)
        void on(Sparkle sparkle) {
            logOf(world()).add("worth " + worth + " at " + transform().xy().x());
        }
    }

    @Networked(interest = Interest.NEARBY, radius = 5, frequency = 15)
    static final class Moth extends Actor {
        @Replicated
        Vec2 velocity = Vec2.ZERO;

        @Override
        protected void tick() {
            transform().translate(velocity.times(deltaTime()));
        }
    }

    @Predicted
    static final class Glove extends Component {}

    static final class Shield extends Component {
        @Replicated
        int strength;

        @Rpc(Route.MULTICAST)
        void on(Crack crack) {
            logOf(world()).add("crack " + crack.number() + " at " + strength);
        }
    }

    @ServerOnly
    static final class Bug extends Component {}

    @ServerOnly
    static final class Vault extends Actor {}

    @ClientLocal
    static final class Glint extends Actor {}
}
