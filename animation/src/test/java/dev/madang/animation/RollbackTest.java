package dev.madang.animation;

import static dev.madang.animation.Stage.bone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.animation.Stage.Puppet;
import dev.madang.save.SaveFile;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import dev.madang.world.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RollbackTest extends OnStage {
    @Test
    void aRestoreInTheMiddleOfATransitionGivesTheSamePosesAndEvents() {
        enterBothFades();
        Snapshot snapshot = simulation.capture();
        List<String> first = film(simulation, 60);

        simulation.restore(snapshot);

        assertThat(film(simulation, 60)).isEqualTo(first);
        assertThat(first.get(0)).isNotEqualTo(first.get(1));
        assertThat(puppet.heard).containsExactly("hit@23");
    }

    @Test
    void soDoesALoadIntoAnotherWorld(@TempDir Path folder) {
        enterBothFades();
        SaveFile.save(simulation, folder.resolve("hero.save"));
        Simulation other = Simulation.start(Stage.class, 2);

        SaveFile.load(other, folder.resolve("hero.save"));

        assertThat(film(other, 60)).isEqualTo(film(simulation, 60));
    }

    @Test
    void soDoesARewindOfTheWorld() {
        enterBothFades();
        List<String> first = film(simulation, 30);

        simulation.world().rewind(0.5f);
        simulation.step();

        assertThat(film(simulation, 30)).isEqualTo(first);
    }

    @Test
    void aRewindOfOneActorTakesBackAClipThatBeganAtTickZero() {
        ClipPlayer player = puppet.add(new ClipPlayer(Hero.SWING));
        stepTo(24);

        puppet.rewind(0.3f);
        simulation.step();
        assertThat(player.seconds()).isCloseTo(0.1f, within(1e-6f));
        stepTo(60);

        assertThat(puppet.heard).containsExactly("hit@31");
    }

    @Test
    void aLayerThatASaveLacksStartsInItsFirstState() {
        Animator animator = run(Hero.GRAPH);
        animator.playheads.removeIf(playhead -> playhead.source().layer() == 1);
        assertThat(animator.state("arms")).isEqualTo("free");

        animator.setTrigger(Hero.ATTACK);
        stepTo(1);

        assertThat(animator.state("arms")).isEqualTo("swing");
    }

    @Property(tries = 40)
    void anyPlayGoesTheSameWayAfterARestoreIntoAnotherWorld(@ForAll long seed) {
        Simulation first = Simulation.start(Stage.class, seed);
        first.world().spawn(Puppet.class).add(new Animator(Hero.GRAPH));
        meddle(first, seed);
        Simulation second = Simulation.start(Stage.class, seed);
        second.restore(first.capture());

        assertThat(meddle(second, seed + 1)).isEqualTo(meddle(first, seed + 1));
        assertThat(second.stateHash()).isEqualTo(first.stateHash());
    }

    private void enterBothFades() {
        Animator animator = run(Hero.GRAPH);
        animator.setFloat(Hero.SPEED, 3);
        stepTo(10);
        animator.setBool(Hero.DUCKING, true);
        animator.setTrigger(Hero.ATTACK);
        stepTo(12);
        assertThat(animator.playheads).hasSize(4);
    }

    private static List<String> meddle(Simulation simulation, long seed) {
        RandomStream random = new RandomStream(seed);
        List<String> frames = new ArrayList<>();
        for (int change = 0; change < 20; change++) {
            Animator animator = simulation.world().first(Puppet.class).component(Animator.class);
            switch (random.nextInt(5)) {
                case 0 -> animator.setFloat(Hero.SPEED, random.nextInt(50) / 10f);
                case 1 -> animator.setBool(Hero.DUCKING, !animator.getBool(Hero.DUCKING));
                case 2 -> animator.setTrigger(Hero.ATTACK);
                case 3 -> animator.setSpeed(random.nextInt(6) / 2f);
                default -> animator.play("move", random.nextInt(4) / 10f);
            }
            frames.addAll(film(simulation, random.nextInt(8)));
        }
        return frames;
    }

    /** Steps, and describes the pose and the events so far after each tick. */
    private static List<String> film(Simulation simulation, int ticks) {
        Pose pose = new Pose(new Skeleton(List.of(bone("Hips", -1), bone("Spine", 0))));
        List<String> frames = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            simulation.step();
            Puppet seen = simulation.world().first(Puppet.class);
            seen.component(Animated.class).pose(pose, name -> Stage.slide(name.charAt(0), name.charAt(1), 0, 1));
            frames.add(pose.translation(0) + " " + pose.translation(1) + " " + seen.heard);
        }
        return frames;
    }
}
