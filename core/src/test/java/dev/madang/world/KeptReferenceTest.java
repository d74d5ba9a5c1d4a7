package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Records;
import dev.madang.internal.replay.ReplayVerifier;
import dev.madang.internal.replay.ReplayWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptReferenceTest {
    static final class Score extends Service {
        int points;
    }

    static final class Rock extends Actor {}

    /** Keeps a service where the engine cannot see it, and writes to it on the ticks from 100 to 199. */
    static final class Miner extends Actor {
        final transient List<Score> scores = new ArrayList<>();

        @Override
        protected void tick() {
            if (scores.isEmpty()) {
                scores.add(world().service(Score.class));
            }
            if (world().tick() >= 100 && world().tick() < 200) {
                scores.get(0).points++;
            }
        }
    }

    /** Caches a service in a field, and writes to it once. */
    static final class Prospector extends Actor {
        private transient Score score;

        @Override
        protected void tick() {
            score = score != null ? score : world().service(Score.class);
            score.points += world().tick() == 50 ? 7 : 0;
        }
    }

    static final class Mine extends GameRules<Player> {
        int tasks;

        @Override
        protected void beginPlay() {
            for (int i = 0; i < 5000; i++) {
                world().spawn(Rock.class);
            }
            world().spawn(Miner.class);
        }
    }

    private final Simulation simulation = Simulation.start(Mine.class, 1);
    private final World world = simulation.world();
    private final Score score = world.service(Score.class);

    @Test
    void aSnapshotHasTheWriteAtOnce() {
        simulation.step(100);
        Simulation other = Simulation.start(Mine.class, 1);
        other.restore(simulation.capture());

        assertThat(other.world().service(Score.class).points).isEqualTo(1);
        assertThat(other.stateHash()).isEqualTo(simulation.stateHash());
    }

    @Test
    void theScanFindsItWithinASecondAndThenOnEveryStep() {
        simulation.step(100 + 40);
        for (int i = 0; i < 20; i++) {
            simulation.step();
            assertThat(recordedPoints()).isEqualTo(score.points);
        }
    }

    @Test
    void aSingleWriteToAnyActorOfALargeWorldIsFoundWithinASecond() {
        for (int round = 0; round < 2; round++) {
            simulation.step(7);
            score.points += 3;
            simulation.step(40);
            assertThat(recordedPoints()).isEqualTo(score.points);
        }
    }

    @Test
    void aViewThatReachesTheActorFirstDoesNotUndoTheWrite() {
        simulation.step(100);
        Engine.of(simulation).presenter().present(0.5f, () -> world.service(Score.class).points = -1);

        assertThat(score.points).isEqualTo(1);
    }

    @Test
    void aWriteThroughAFieldIsInTheHistoryOfItsOwnTick() {
        world.spawn(Prospector.class);
        simulation.step(52);
        world.rewind(2 * world.deltaTime());
        simulation.step();
        assertThat(score.points).isEqualTo(7);

        world.rewind(world.deltaTime());
        simulation.step();
        assertThat(score.points).isZero();
    }

    @Test
    void aViewsWriteThroughAFieldIsUndone() {
        world.spawn(Prospector.class);
        simulation.step(5);
        Engine.of(simulation).presenter().present(0.5f, () -> world.first(Prospector.class).score.points = 9);

        assertThat(score.points).isZero();
    }

    @Test
    void anUndoTakesItBack() {
        simulation.step(5);
        world.service(Commands.class).execute("score", () -> score.points = 7);
        simulation.step();
        world.service(Commands.class).undo();

        assertThat(score.points).isZero();
    }

    @Test
    void aRewindTakesItBack() {
        simulation.step(190);
        world.rewind(20 * world.deltaTime());
        simulation.step();

        assertThat(world.service(Score.class).points).isEqualTo(170 - 99);
    }

    @Test
    void aRecordingWithSuchWritesVerifies(@TempDir Path folder) {
        Path file = folder.resolve("mine.replay");
        Mine rules = world.rules(Mine.class);
        ReplayWriter recording = ReplayWriter.start(simulation, Mine.class, file, true);
        simulation.step(150);
        world.betweenSteps(unused -> rules.tasks++);
        simulation.step(70);
        recording.close();
        try (ReplayVerifier verifier = ReplayVerifier.open(file, Mine.class, note -> {})) {
            int steps = 0;
            for (; !verifier.isAtEnd(); steps++) {
                verifier.advance();
            }
            assertThat(steps).isEqualTo(220);
        }
    }

    private int recordedPoints() {
        int[] record = Engine.of(simulation).state().lastRecord(score.id());
        return record[Records.length(record) - 1];
    }
}
