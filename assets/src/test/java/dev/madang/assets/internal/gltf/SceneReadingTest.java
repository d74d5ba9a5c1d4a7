package dev.madang.assets.internal.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.animation.Pose;
import dev.madang.animation.Skeleton.Bone;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Skin;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.Arrays;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nodes, skins and clips. Each clip of the flag has one key at 1 s and one at 3 s. */
class SceneReadingTest {
    private static final int TIP = 1;
    private static final int FLAG = 2;

    private final Model flag = Draft.flag().model();

    @Test
    void parentsComeFirstAndJointsFollowThem() {
        Skin skin = Objects.requireNonNull(flag.parts().get(0).skin());
        float[] bind = new float[13];
        skin.inverseBind(1, bind, 1);

        assertThat(flag.skeleton().bones()).extracting(Bone::name).containsExactly("Pole", "Tip", "Flag");
        assertThat(flag.skeleton().bones()).extracting(Bone::parent).containsExactly(-1, 0, -1);
        assertThat(skin.bone(1)).isEqualTo(TIP);
        assertThat(bind).containsExactly(0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1, 0);
    }

    @Test
    void boundsFollowTheSkinAndTheMorphWeightsAndNotTheSkinnedNode() {
        assertThat(flag.min()).isEqualTo(new Vec3(1, 0, 0));
        assertThat(flag.max()).isEqualTo(new Vec3(2, 1, 0.5f));
        assertThat(Draft.flag().set("/nodes/2/weights", "[1]").model().max()).isEqualTo(new Vec3(2, 1, 2));
        assertThat(Draft.flag()
                        .set("/skins/0/inverseBindMatrices", "null")
                        .model()
                        .max())
                .isEqualTo(new Vec3(2, 2, 0.5f));
        assertThat(Draft.flag().set("/nodes/2/skin", "null").model().min()).isEqualTo(new Vec3(100, 0, 0));
    }

    @Test
    void onlyTheDefaultSceneIsReadAndASharedMeshCountsOnce() {
        Model model = Draft.triangle()
                .set("/nodes", "[{mesh: 0}, {mesh: 0, translation: [5, 0, 0]}, {mesh: 0, translation: [7, 0, 0]}]")
                .set("/scenes", "[{nodes: [0]}, {nodes: [1, 2]}]")
                .set("/scene", 1)
                .model();

        assertThat(model.skeleton().bones()).extracting(Bone::name).containsExactly("#1", "#2");
        assertThat(model.triangleCount()).isOne();
        assertThat(model.min().x()).isEqualTo(5);
        assertThat(model.max().x()).isEqualTo(8);
    }

    @Test
    void aVeryLongChainOfNodesIsRead() {
        Draft draft = Draft.triangle().set("/nodes/0/children", "[1]");
        for (int node = 1; node < 20_000; node++) {
            draft.add("nodes", "{children: [" + (node + 1) + "], translation: [1, 0, 0]}");
        }
        draft.add("nodes", "{mesh: 0}");

        assertThat(draft.model().max().x()).isEqualTo(20_000);
    }

    @Property(tries = 300, seed = "8")
    void aMatrixNodeGivesBackItsMatrix(
            @ForAll @IntRange(max = 24) int pitch,
            @ForAll @IntRange(max = 24) int yaw,
            @ForAll @FloatRange(min = 0, max = 360) float roll,
            @ForAll @IntRange(max = 7) int mirrors) {
        Quat turn = Quat.fromEuler(15 * pitch, 15 * yaw, roll);
        Vec3 x = turn.rotate(Vec3.X.times((mirrors & 1) == 0 ? 2 : -2));
        Vec3 y = turn.rotate(Vec3.Y.times((mirrors & 2) == 0 ? 0.01f : -0.01f));
        Vec3 z = turn.rotate(Vec3.Z.times((mirrors & 4) == 0 ? 1 : -1));
        float[] columns = {x.x(), x.y(), x.z(), 0, y.x(), y.y(), y.z(), 0, z.x(), z.y(), z.z(), 0, 4, 5, 6, 1};
        Model model = Draft.triangle()
                .set("/nodes/0/matrix", Arrays.toString(columns))
                .model();

        float[] rows = new float[12];
        new Pose(model.skeleton()).matrix(0, rows, 0);

        assertThat(rows)
                .containsExactly(
                        new float[] {x.x(), y.x(), z.x(), 4, x.y(), y.y(), z.y(), 5, x.z(), y.z(), z.z(), 6},
                        within(1e-5f));
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "2.999, 1", "3, 4", "9, 4"})
    void aStepHoldsUntilTheNextKey(float seconds, float z) {
        assertThat(pose("Grow", seconds).scale(TIP).z()).isEqualTo(z);
    }

    /** The second key is a quarter turn about Z, stored negated, so the long way round would be wrong. */
    @ParameterizedTest
    @CsvSource({"0.5, 0", "1.5, 22.5", "2, 45", "3, 90"})
    void aLinearRotationTurnsEvenlyTheShorterWay(float seconds, double degrees) {
        Vec3 turned = pose("Bend", seconds).rotation(TIP).rotate(Vec3.X);

        assertThat(Math.toDegrees(Math.atan2(turned.y(), turned.x()))).isCloseTo(degrees, within(1e-3));
    }

    /** From (0, 1, 0), leaving by (1, 0, 0), to (0, 5, 0), arriving by (0, 0, 2), with the specification's formula. */
    @ParameterizedTest
    @CsvSource({"1, 0", "1.5, 0.25", "2, 0.5", "2.8, 0.9", "4, 1"})
    void aCubicClipFollowsItsSpline(float seconds, float t) {
        float interval = 2;
        Vec3 expected = new Vec3(0, 1, 0)
                .times(2 * t * t * t - 3 * t * t + 1)
                .plus(new Vec3(1, 0, 0).times(interval * (t * t * t - 2 * t * t + t)))
                .plus(new Vec3(0, 5, 0).times(-2 * t * t * t + 3 * t * t))
                .plus(new Vec3(0, 0, 2).times(interval * (t * t * t - t * t)));

        assertThat(pose("Rise", seconds).translation(TIP).distanceTo(expected)).isLessThan(1e-5f);
    }

    @Test
    void morphWeightsAreAnimated() {
        assertThat(pose("Billow", 2.5f).morphWeight(FLAG, 0)).isEqualTo(0.75f);
        assertThat(pose("Grow", 2.5f).morphWeight(FLAG, 0)).isEqualTo(0.25f);
    }

    @Test
    void aChannelThatMovesNothingInTheSceneIsLeftOut() {
        Model model = Draft.flag()
                .set("/scenes/0/nodes", "[1]")
                .set("/animations/0/channels/0/target", "{path: 'pointer'}")
                .model();

        assertThat(model.motions()).extracting(motion -> motion.tracks().size()).containsExactly(0, 1, 1, 0);
    }

    @Test
    void anUnknownMotionListsTheKnownOnes() {
        assertThatThrownBy(() -> flag.motion("Wave")).hasMessageContaining("[Grow, Bend, Rise, Billow]");
    }

    private Pose pose(String motion, float seconds) {
        Pose pose = new Pose(flag.skeleton());
        pose.sample(flag.motion(motion), seconds);
        return pose;
    }
}
