package dev.madang.samples;

import static dev.madang.state.Route.SERVER;

import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.Subscribe;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Prefab;
import dev.madang.world.Ref;
import dev.madang.world.Sequence;
import dev.madang.world.Service;
import dev.madang.world.Steps;
import dev.madang.world.Timer;

/** A tiny game, from which the Javadoc quotes its samples. */
final class Quarry extends GameRules<Player> {
    record Controls(Vec2 move) {}

    record Detonate() {}

    record Blasted(Vec3 at) {}

    static final class Miner extends Pawn<Controls> {
        @Override
        protected void control(Controls input) {
            transform().translate(input.move().clampLength(1).times(5 * deltaTime()));
        }

        @Rpc(SERVER)
        void on(Detonate order) {
            world().spawn(Charge.PREFAB, transform());
        }
    }

    static final class Health extends Component {
        @Replicated
        int points = 100;

        @Subscribe
        void on(Blasted blast) {
            points -= transform().worldPosition().distanceTo(blast.at()) < 2 ? 40 : 0;
        }
    }

    static final class Boulder extends Actor {
        final Health health = add(new Health());

        @Override
        protected void tick() {
            if (health.points <= 0) {
                world().service(Score.class).broken++;
                despawn();
            }
        }
    }

    static final class Score extends Service {
        @Replicated
        int broken;
    }

    static final class Charge extends Actor {
        static final Prefab<Charge> PREFAB =
                Prefab.of("charge", Charge.class, charge -> charge.seconds = 2).pooled(16);

        static final Sequence<Charge> FUSE = Sequence.of("fuse", Charge.class, Charge::burn);

        float seconds;

        private static void burn(Steps<Charge> steps) {
            steps.waitSeconds(charge -> charge.seconds).run(Charge::explode);
        }

        @Override
        protected void beginPlay() {
            start(FUSE);
        }

        private void explode() {
            world().publish(new Blasted(transform().worldPosition()));
            despawn();
        }
    }

    Ref<Boulder> newest = Ref.empty();
    Timer nextRockfall = Timer.OVER;

    @Override
    protected void onJoin(Player player) {
        player.possess(world().spawn(Miner.class));
    }

    @Override
    protected void tick() {
        if (nextRockfall.isOver(world())) {
            nextRockfall = world().timer(10);
            dropBoulder();
        }
    }

    private void dropBoulder() {
        Boulder boulder = newest.get(world());
        if (boulder == null) {
            newest = Ref.to(world().spawn(Boulder.class));
        }
    }
}
