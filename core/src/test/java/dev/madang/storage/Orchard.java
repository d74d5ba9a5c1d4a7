package dev.madang.storage;

import dev.madang.state.ClientLocal;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.Sequence;
import dev.madang.world.Simulation;

/** The game of the committed samples, which hold these names: change it only in ways that old files survive. */
public final class Orchard extends GameRules<Player> {
    public record Walk(float metres) {}

    public record Plant(String variety) {}

    public record Rustle(int apples) {}

    public static final class Gardener extends Pawn<Walk> {
        @Override
        protected void control(Walk input) {
            transform().translate(input.metres(), 0, 0);
        }

        @Rpc(Route.SERVER)
        void on(Plant plant) {
            world().spawn(Tree.class, transform()).variety = plant.variety();
        }
    }

    public static final class Tree extends Actor {
        static final Sequence<Tree> LIFE = Sequence.of(
                "orchard tree",
                Tree.class,
                steps -> steps.repeat(
                                3,
                                year -> year.waitTicks(7)
                                        .run(tree ->
                                                tree.apples += 1 + tree.random().nextInt(5)))
                        .waitTicks(2)
                        .run(Tree::fall));

        public String variety = "";

        @Replicated(onChange = "ripened")
        public int apples;

        public transient int ripenings;

        @Override
        protected void beginPlay() {
            start(LIFE);
        }

        void ripened(int before) {
            ripenings++;
        }

        @Rpc(Route.MULTICAST)
        void on(Rustle rustle) {
            world().spawn(Leaves.class).apples = rustle.apples();
        }

        private void fall() {
            world().rules(Orchard.class).harvest += apples;
            send(new Rustle(apples));
            despawn();
        }
    }

    @ClientLocal
    public static final class Leaves extends Actor {
        public int apples;
    }

    public int harvest;

    /** Walks at random, and plants a tree now and then. */
    public static Controller gardener(long seed) {
        RandomStream random = new RandomStream(seed);
        return Controller.of(Gardener.class, gardener -> {
            if (random.chance(0.15f)) {
                gardener.send(new Plant("사과 " + random.nextInt(100)));
            }
            return new Walk(random.between(-1, 1));
        });
    }

    public static Simulation withOneGardener(long seed) {
        Simulation simulation = Simulation.start(Orchard.class, seed);
        simulation.join(gardener(seed));
        return simulation;
    }

    @Override
    protected int tickRate() {
        return 10;
    }

    @Override
    protected void onJoin(Player player) {
        player.possess(world().spawn(Gardener.class));
    }
}
