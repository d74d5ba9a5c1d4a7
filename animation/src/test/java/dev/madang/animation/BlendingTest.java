package dev.madang.animation;

import static dev.madang.animation.Stage.bone;
import static dev.madang.animation.Stage.slide;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.madang.animation.Motion.Track;
import dev.madang.animation.internal.graph.ParameterValues;
import dev.madang.internal.engine.Engine;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.state.Name;
import dev.madang.world.RandomStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Most motions hold every bone at one X, so that a pose's X is a sum of weights. */
class BlendingTest extends OnStage {
    static final Name X = Name.of("x");
    static final Name Y = Name.of("y");
    static final Clip ONE = Clip.looping("one", 1).withEvent(0.5f, X);
    static final Clip TEN = Clip.looping("ten", 3).withEvent(1.5f, Y);
    static final Clip HUNDRED = Clip.looping("hundred", 1);
    static final Clip RISING = Clip.looping("rising", 2).withMotion("ramp");
    static final Clip TURNED = Clip.looping("turned", 1);
    static final Clip HAND_ONLY = Clip.looping("hand only", 1);

    static final AnimationGraph TREES = AnimationGraph.of("trees", graph -> {
        graph.floats(X, Y);
        graph.state("line", BlendTree.of(X).at(6, HUNDRED).at(0, ONE).at(2, TEN));
        graph.state("plane", BlendTree.of(X, Y).at(0, 0, ONE).at(1, 0, TEN).at(0, 1, HUNDRED));
    });
    static final AnimationGraph LAYERED = AnimationGraph.of("layered", graph -> {
        graph.floats(X);
        graph.state("below", ONE);
        LayerBuilder upper = graph.layer("upper").mask("Spine").weight(0.5f).weight(X);
        upper.state("above", TEN);
        upper.state("empty");
        upper.state("hand", HAND_ONLY);
    });

    private static final int HIPS = 0;
    private static final int SPINE = 1;
    private static final int LEG = 2;
    private static final int HAND = 3;
    private static final Function<String, Motion> MOTIONS = Map.of(
            "one", slide(1, 1, HIPS, SPINE, LEG, HAND),
            "ten", slide(10, 10, HIPS, SPINE, LEG, HAND),
            "hundred", slide(100, 100, HIPS, SPINE, LEG, HAND),
            "ramp", slide(0, 1, HIPS),
            "hand only", slide(5, 5, HAND),
            "turned", halfTurnAboutY())::get;

    private final Pose pose = new Pose(
            new Skeleton(List.of(bone("Hips", -1), bone("Spine", HIPS), bone("Leg", HIPS), bone("Hand", SPINE))));

    @ParameterizedTest
    @CsvSource({"-5, 1, one", "0, 1, one", "0.5, 3.25, one", "2, 10, ten", "5, 77.5, hundred", "1e30, 100, hundred"})
    void aLineMixesTheTwoNearestClips(float x, float expected, String leading) {
        Animator animator = run(TREES);

        animator.setFloat(X, x);

        assertThat(x(animator, HIPS)).isCloseTo(expected, within(1e-4f));
        assertThat(animator.clip()).hasToString(leading);
    }

    /** At (1/2, 1/4) the influences are 1/2, 1/2 and 1/4, so the weights are 2/5, 2/5 and 1/5. */
    @ParameterizedTest
    @CsvSource({"0, 0, 1", "1, 0, 10", "0, 1, 100", "0.25, 0, 3.25", "0.5, 0.5, 37", "0.5, 0.25, 24.4", "-3, -3, 1"})
    void aPlaneMixesTheClipsAround(float x, float y, float expected) {
        Animator animator = run(TREES);
        animator.play("plane");

        animator.setFloat(X, x);
        animator.setFloat(Y, y);

        assertThat(x(animator, HIPS)).isCloseTo(expected, within(1e-4f));
    }

    /** Three quarters of 1 second and a quarter of 3 make a cycle of 1.5. */
    @Test
    void aTreesClipsKeepInStepAndOnlyTheHeaviestFiresEvents() {
        run(TREES).setFloat(X, 0.5f);

        stepTo(140);

        assertThat(puppet.heard).containsExactly("x@45", "x@135");
    }

    @Test
    void aViewSeesAParameterBetweenTicks() {
        Animator animator = run(TREES);
        animator.setFloat(X, 0);
        stepTo(2);
        animator.setFloat(X, 2);
        stepTo(3);

        Engine.of(simulation)
                .presenter()
                .present(0.25f, () -> assertThat(x(animator, HIPS)).isCloseTo(3.25f, within(1e-5f)));

        assertThat(animator.getFloat(X)).isEqualTo(2);
    }

    @Test
    void theFirstValueOfAParameterIsShownAsItIs() {
        Animator animator = run(TREES);
        animator.setFloat(X, 1);
        stepTo(2);
        animator.setFloat(Y, 2);
        stepTo(3);

        Engine.of(simulation).presenter().present(0.25f, () -> {
            assertThat(animator.getFloat(X)).isEqualTo(1);
            assertThat(animator.getFloat(Y)).isEqualTo(2);
        });
    }

    @Test
    void aMotionIsStretchedToItsClip() {
        ClipPlayer player = puppet.add(new ClipPlayer(RISING));

        stepTo(150);

        assertThat(x(player, HIPS)).isCloseTo(0.25f, within(1e-5f));
    }

    @Test
    void aCrossFadeIsEvenToItsLastFrameAndThenForgetsItsSource() {
        ClipPlayer player = puppet.add(new ClipPlayer(ONE));
        player.play(TEN, 0.15f);

        for (int tick = 1; tick <= 10; tick++) {
            stepTo(tick);
            float expected = Math.min(10, tick + 0.5f);
            Engine.of(simulation)
                    .presenter()
                    .present(0.5f, () -> assertThat(x(player, HIPS)).isCloseTo(expected, within(1e-5f)));
        }

        assertThat(player.playheads).hasSize(1);
    }

    @Test
    void anInterruptedFadeGoesOnFromTheMixThatItHad() {
        ClipPlayer player = puppet.add(new ClipPlayer(ONE));
        player.play(TEN, 1);
        stepTo(20);

        player.play(HUNDRED, 1);
        assertThat(x(player, HIPS)).isCloseTo(4, within(1e-4f));
        stepTo(50);

        assertThat(x(player, HIPS)).isCloseTo((8.5f + 100) / 2, within(1e-4f));
    }

    @Test
    void fadesOnEveryTickDoNotPileUp() {
        ClipPlayer player = puppet.add(new ClipPlayer(ONE));

        for (int tick = 1; tick <= 40; tick++) {
            player.play(tick % 2 == 0 ? ONE : TEN, 10);
            stepTo(tick);
            assertThat(x(player, HIPS)).isBetween(0.999f, 10.001f);
        }

        assertThat(player.playheads).hasSize(8);
    }

    @Test
    void rotationsFadeAlongTheArc() {
        ClipPlayer player = puppet.add(new ClipPlayer(ONE));
        player.play(TURNED, 1);
        stepTo(15);

        player.pose(pose, MOTIONS);

        assertThat(pose.rotation(HIPS).angleTo(Quat.axisAngle(Vec3.Y, 45))).isLessThan(0.05f);
    }

    @ParameterizedTest
    @CsvSource({"-1, 1", "0.5, 3.25", "1, 5.5", "7, 5.5"})
    void aLayerMovesOnlyItsMaskByItsWeight(float weight, float expected) {
        Animator animator = run(LAYERED);

        animator.setFloat(X, weight);

        assertThat(xs(animator)).containsExactly(1f, expected, 1f, expected);
    }

    @Test
    void theLayersBelowShowThroughAnEmptyStateAndWhatAMotionLeavesAlone() {
        Animator animator = run(LAYERED);
        animator.setFloat(X, 1);
        animator.play("empty", 1);

        stepTo(30);
        assertThat(xs(animator)).containsExactly(1f, 3.25f, 1f, 3.25f);
        stepTo(60);
        assertThat(xs(animator)).containsOnly(1f);

        animator.play("hand");
        assertThat(xs(animator)).containsExactly(1f, 1f, 1f, 3f);
    }

    @Test
    void aLayerWithNoWeightFiresNoEvents() {
        Animator animator = run(LAYERED);
        stepTo(100);

        animator.setFloat(X, 1);
        stepTo(270);

        assertThat(puppet.heard).containsExactly("x@30", "x@90", "x@150", "x@210", "x@270", "y@270");
    }

    @Test
    void aMissingMotionOrBoneIsNamed() {
        Animator animator = run(LAYERED);
        Pose legless = new Pose(new Skeleton(List.of(bone("Hips", -1))));

        assertThatThrownBy(() -> animator.pose(pose, name -> null)).hasMessageContaining("there is no motion \"one\"");
        assertThatThrownBy(() -> animator.pose(legless, name -> slide(0, 0, HIPS)))
                .hasMessage("There is no bone named \"Spine\"; there are [Hips]");
    }

    @Test
    void posingAllocatesNothingOnceWarm() {
        Animator trees = run(TREES);
        trees.setFloat(X, 0.4f);
        trees.play("plane", 1);
        Animator layered = run(LAYERED);
        layered.setFloat(X, 1);
        stepTo(10);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int rounds = 500;
        long before = 0;
        float seconds = 0;

        for (int round = -1; round < rounds; round++) {
            before = round == 0 ? threads.getCurrentThreadAllocatedBytes() : before;
            trees.pose(pose, MOTIONS);
            layered.pose(pose, MOTIONS);
            seconds += trees.seconds();
        }

        // Even one object a round would be 16 bytes.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(8L * rounds);
        assertThat(seconds).isPositive();
    }

    @Property
    void aPlaneGivesEachClipItsOwnPointAndAlwaysSomeWeight(@ForAll long seed) {
        RandomStream random = new RandomStream(seed);
        List<Vec2> points = new ArrayList<>();
        BlendTree tree = BlendTree.of(X, Y);
        for (int count = 1 + random.nextInt(9); count > 0; count--) {
            Vec2 point = random.inCircle(5);
            points.add(point);
            tree = tree.at(point.x(), point.y(), ONE);
        }

        assertThat(tree.totalInfluence(at(random.inCircle(50)))).isGreaterThanOrEqualTo(0.5);
        for (int i = 0; i < points.size(); i++) {
            assertThat(tree.influence(i, at(points.get(i)))).isEqualTo(1);
            assertThat(tree.totalInfluence(at(points.get(i)))).isCloseTo(1, within(1e-9));
        }
    }

    private static ParameterValues at(Vec2 point) {
        return parameter -> parameter.equals(X) ? point.x() : point.y();
    }

    private static Motion halfTurnAboutY() {
        float[] key = {0, 1, 0, 0};
        return new Motion(
                "turned",
                List.of(new Track(HIPS, Motion.Property.ROTATION, Motion.Interpolation.STEP, new float[1], key)));
    }

    private float x(Animated animated, int bone) {
        animated.pose(pose, MOTIONS);
        return pose.translation(bone).x();
    }

    private List<Float> xs(Animated animated) {
        return List.of(x(animated, HIPS), x(animated, SPINE), x(animated, LEG), x(animated, HAND));
    }
}
