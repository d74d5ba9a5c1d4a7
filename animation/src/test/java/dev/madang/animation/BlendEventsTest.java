package dev.madang.animation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.animation.Stage.Puppet;
import dev.madang.net.transport.Conditions;
import dev.madang.save.SaveFile;
import dev.madang.state.Name;
import dev.madang.state.Replicated;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import dev.madang.world.Snapshot;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every clip lasts 60 ticks. */
class BlendEventsTest extends OnStage {
    static final Name GAIT = Name.of("gait");
    static final Name SHOWN = Name.of("shown");
    static final Name STEP = Name.of("step");

    static final Clip STILL = stepping("still");
    static final Clip EARLY = stepping("early", 0.25f);
    static final Clip LATE = stepping("late", 0.5f);

    static final AnimationGraph GAITS = AnimationGraph.of("gaits", graph -> {
        graph.floats(GAIT, SHOWN);
        graph.state("one foot", line(EARLY, LATE, STILL));
        graph.state("two feet", line(stepping("a", 0.1f, 0.6f), stepping("b", 0.2f, 0.7f), stepping("c", 0.3f, 0.9f)));
        graph.state("seam", line(stepping("d", 0.95f), stepping("e", 0.05f), stepping("f", 0)));
        graph.state(
                "two on the seam", line(stepping("g", 0.45f, 1), stepping("h", 0.05f, 0.5f), stepping("i", 0, 0.5f)));
        graph.state(
                "once",
                line(
                        Clip.once("jab", 1).withEvent(0.25f, STEP),
                        Clip.once("hook", 1).withEvent(0.5f, STEP)));
        LayerBuilder upper = graph.layer("upper").weight(SHOWN);
        upper.state("none");
        upper.state("faint", line(EARLY, LATE));
    });

    static final class Runner extends Pawn<Runner.Controls> implements ClipListener {
        record Controls(int gait) {}

        final Animator animator = add(new Animator(GAITS));

        @Replicated
        int steps;

        @Override
        protected void control(Controls input) {
            animator.setFloat(GAIT, (float) input.gait());
        }

        @Override
        public void onClipEvent(Name event, Clip clip) {
            steps++;
        }
    }

    static final class Course extends GameRules<Player> {
        @Override
        protected void onJoin(Player player) {
            player.possess(world().spawn(Runner.class));
        }
    }

    private final Animator animator = run(GAITS);

    @ParameterizedTest
    @CsvSource({
        "one foot, 0, 20, 1, step@15 step@90",
        "one foot, 1, 20, 0, step@21 step@75",
        "one foot, 0, 14, 1, step@30 step@90",
        "one foot, 0, 15, 1, step@15 step@90",
        "one foot, 1, 30, 0, step@30 step@75",
        "one foot, 2, 20, 0, step@75",
        "one foot, 1, 20, 2, ''",
        "seam, 0, 58, 1, step@57",
        "seam, 1, 58, 0, step@3 step@59 step@117",
        "seam, 0, 30, 1, step@63",
        "once, 0, 20, 1, step@15",
        "once, 1, 20, 0, step@21",
        "once, 1, 100, 0, step@30"
    })
    void aFootfallIsHeardOnceWhenTheLeadPasses(String state, float from, int tick, float to, String heard) {
        animator.play(state);
        animator.setFloat(GAIT, from);
        stepTo(tick);

        animator.setFloat(GAIT, to);
        stepTo(120);

        assertThat(String.join(" ", puppet.heard)).isEqualTo(heard);
    }

    @Test
    void aClipWithNoEventsInBetweenForgetsNothing() {
        stepTo(16);
        animator.setFloat(GAIT, 2);
        stepTo(20);
        animator.setFloat(GAIT, 1);
        stepTo(60);

        assertThat(puppet.heard).containsExactly("step@15");
    }

    @Test
    void whatPassedInALayerWithNoWeightIsNotMadeUpFor() {
        animator.play("once");
        animator.play("faint");
        animator.setFloat(GAIT, 1);
        stepTo(80);
        animator.setFloat(GAIT, 0);
        stepTo(82);

        animator.setFloat(SHOWN, 1);
        stepTo(140);

        assertThat(puppet.heard).containsExactly("step@30", "step@135");
    }

    /** Each run starts with the first clip and ends with it, away from its events. */
    @ParameterizedTest
    @CsvSource({"one foot, 2, 1", "two feet, 3, 2", "seam, 3, 1", "two on the seam, 3, 2"})
    void howeverTheLeadFlickersEachCycleHasOneSetOfEvents(String state, int clips, int perCycle) {
        for (int seed = 0; seed < 20; seed++) {
            RandomStream random = new RandomStream(seed);
            int speed = seed % 4 == 0 ? 5 : 1;
            puppet.heard.clear();
            animator.setSpeed((float) speed);
            animator.play(state);
            for (int tick = 0; tick < 605; tick++) {
                if (tick == 0 || tick > 600) {
                    animator.setFloat(GAIT, 0);
                } else if (random.nextInt(1 + seed) == 0) {
                    animator.setFloat(GAIT, (float) random.nextInt(clips));
                }
                simulation.step();
            }
            int heard = puppet.heard.size();
            puppet.heard.clear();
            animator.play(state);
            simulation.step(605);

            assertThat(heard)
                    .as("seed %d", seed)
                    .isEqualTo(puppet.heard.size())
                    .isGreaterThanOrEqualTo(10 * perCycle * speed);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 22})
    void whatHasBeenHeardIsState(int tick, @TempDir Path folder) {
        stepTo(20);
        animator.setFloat(GAIT, 1);
        stepTo(tick);
        Snapshot snapshot = simulation.capture();
        SaveFile.save(simulation, folder.resolve("run.save"));
        Simulation restored = Simulation.start(Stage.class, 1);
        Simulation loaded = Simulation.start(Stage.class, 1);

        restored.restore(snapshot);
        SaveFile.load(loaded, folder.resolve("run.save"));

        for (Simulation other : List.of(restored, loaded)) {
            other.step(80);
            assertThat(other.world().first(Puppet.class).heard).containsExactly("step@15", "step@90");
        }
    }

    @Test
    void aPredictedPawnHearsWhatTheServerDoes() {
        TestMatch match = new TestMatch(Course.class, Conditions.lag(150));
        TestClient owner = match.join(Controller.IDLE);
        match.step(60);
        long corrections = owner.corrections();
        Runner mine = (Runner) owner.player().pawn();
        int before = mine.steps;

        owner.setController(Controller.of(
                Runner.class,
                runner -> new Runner.Controls((int) (runner.world().tick() / 7 % 2))));
        match.step(600);

        assertThat(mine.steps - before).isBetween(9, 11);
        assertThat(owner.corrections()).as(owner.lastCorrection()).isEqualTo(corrections);
    }

    private static Clip stepping(String name, float... seconds) {
        Clip clip = Clip.looping("gait " + name, 1);
        for (float at : seconds) {
            clip = clip.withEvent(at, STEP);
        }
        return clip;
    }

    private static BlendTree line(Clip... clips) {
        BlendTree tree = BlendTree.of(GAIT);
        for (int i = 0; i < clips.length; i++) {
            tree = tree.at((float) i, clips[i]);
        }
        return tree;
    }
}
