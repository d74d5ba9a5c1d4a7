package dev.madang.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.StateGrid;
import dev.madang.state.StateList;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.Snapshot;
import org.junit.jupiter.api.Test;

/** A small game that uses it all, and that the manual quotes. */
class DungeonTest {
    enum Tile {
        FLOOR,
        MUD,
        ROCK;

        int cost() {
            return switch (this) {
                case FLOOR -> 1;
                case MUD -> 4;
                case ROCK -> CellCost.WALL;
            };
        }
    }

    static final class Dungeon extends GameRules<Player> {
        @Replicated
        final StateGrid<Tile> tiles = new StateGrid<>(40, 24, Tile.FLOOR);

        final transient Pathfinder<Tile> paths = new Pathfinder<>(Tile::cost);

        final StateList<Vec2> prey = new StateList<>();
        final transient FlowField<Tile> chase = new FlowField<>(Tile::cost, 40);

        final StateGrid<Boolean> explored = new StateGrid<>(40, 24, false);
        final transient Sight<Tile> sight = new Sight<>(tile -> tile == Tile.ROCK);

        boolean crumbles;

        @Override
        protected void beginPlay() {
            for (int y = 0; y < 20; y++) {
                tiles.set(12, y, Tile.ROCK);
                tiles.set(24, 23 - y, Tile.ROCK);
                tiles.set(18, y, Tile.MUD);
            }
            world().spawn(Guard.class).transform().setPosition(new Vec2(2.5f, 2.5f));
            for (int i = 0; i < 5; i++) {
                world().spawn(Ghoul.class).transform().setPosition(new Vec2(20.5f, 3.5f + 4 * i));
            }
        }

        @Override
        protected void tick() {
            if (crumbles) {
                Tile tile = random().nextInt(2) == 0 ? Tile.ROCK : Tile.MUD;
                tiles.set(random().nextInt(40), random().nextInt(24), tile);
            }
            prey.clear();
            for (Guard guard : world().all(Guard.class)) {
                Vec2 eye = guard.transform().xy();
                prey.add(eye);
                sight.forEachVisible(tiles, eye, 8, (x, y) -> explored.set(x, y, true));
            }
        }
    }

    @Predicted
    static final class Guard extends Actor {
        private static final float RADIUS = 0.4f, SPEED = 12;

        final Waypoints path = add(new Waypoints());

        @Replicated
        Vec2 post = new Vec2(37.25f, 20.75f);

        @Override
        protected void tick() {
            Dungeon dungeon = world().rules(Dungeon.class);
            if (world().tick() % 30 == 0) {
                dungeon.paths.find(dungeon.tiles, transform().xy(), post, RADIUS, path);
            }
            transform().setPosition(path.advance(transform().xy(), SPEED * deltaTime()));
        }
    }

    static final class Ghoul extends Actor {
        private static final float SPEED = 9;

        @Override
        protected void tick() {
            Dungeon dungeon = world().rules(Dungeon.class);
            Vec2 here = transform().xy();
            Vec2 heading = dungeon.chase.direction(dungeon.tiles, dungeon.prey, here);
            transform().translate(heading.times(SPEED * deltaTime()));
        }
    }

    @Test
    void theGuardReachesItsPostAndTheGhoulsReachTheGuard() {
        Simulation simulation = Simulation.start(Dungeon.class, 1);
        simulation.step(700);

        Guard guard = simulation.world().first(Guard.class);
        assertThat(guard.transform().xy()).isEqualTo(guard.post);
        assertThat(simulation.world().all(Ghoul.class))
                .hasSize(5)
                .allMatch(ghoul -> ghoul.transform().xy().distanceTo(guard.post) < 0.2f);
        StateGrid<Boolean> explored = simulation.world().rules(Dungeon.class).explored;
        assertThat(explored.get(12, 15)).isTrue();
        assertThat(explored.get(22, 23) && explored.get(25, 23)).isFalse();
    }

    @Test
    void aDungeonThatCrumblesPassesTheSyncTestAndRepeatsAfterARestore() {
        Simulation simulation = Simulation.start(Dungeon.class, 1, dungeon -> dungeon.crumbles = true);
        simulation.step(75);
        Snapshot midway = simulation.capture();
        simulation.step(200);
        long hash = simulation.stateHash();

        simulation.restore(midway);
        SyncTest.watch(simulation);
        simulation.step(200);

        assertThat(simulation.stateHash()).isEqualTo(hash);
    }

    @Test
    void aClientPredictsAPathWithNoCorrection() {
        TestMatch match = new TestMatch(Dungeon.class, Conditions.lag(150));
        TestClient client = match.join(Controller.IDLE);
        match.step(60);
        long before = client.corrections();

        match.step(200);

        Guard guard = client.world().first(Guard.class);
        assertThat(client.predicts(guard)).isTrue();
        assertThat(guard.path.isOver()).isFalse();
        assertThat(client.corrections()).isEqualTo(before);
    }
}
