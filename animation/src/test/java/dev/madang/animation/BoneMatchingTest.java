package dev.madang.animation;

import static dev.madang.animation.Stage.bone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.animation.Motion.Interpolation;
import dev.madang.animation.Motion.Property;
import dev.madang.animation.Motion.Track;
import dev.madang.animation.Skeleton.Bone;
import dev.madang.animation.internal.posing.BoneMask;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bones by their names: for motions from other rigs, and for what they hold. */
class BoneMatchingTest extends OnStage {
    private static final Skeleton ARM = new Skeleton(List.of(bone("Hips", -1), bone("Arm", 0)));
    private static final Motion WAVE = numbering(ARM, 1);

    static final Clip BORROWED = Clip.looping("borrowed", 1).drawnBy(() -> WAVE).withEvent(0, Hero.HIT);

    @Test
    void tracksFindTheirBonesInAnyOrder() {
        List<Bone> bones = new ArrayList<>(
                IntStream.range(0, 12).mapToObj(i -> bone("b" + i, -1)).toList());
        Motion motion = numbering(new Skeleton(bones), IntStream.range(0, 12).toArray());
        Random random = new Random(3);
        for (int round = 0; round < 10; round++) {
            Collections.shuffle(bones, random);

            assertThat(xs(new Skeleton(bones), motion))
                    .isEqualTo(bones.stream()
                            .map(bone -> Float.parseFloat(bone.name().substring(1)) + 1)
                            .toList());
        }
    }

    @Test
    void aMotionPlaysOnTheBonesThatAreThereAndNeedsOne() {
        Skeleton armless = new Skeleton(List.of(bone("Leg", -1), bone("Hips", -1)));

        assertThat(xs(armless, numbering(ARM, 0, 1))).containsExactly(0f, 1f);
        assertThat(xs(armless, numbering(ARM))).containsOnly(0f);
        assertThatThrownBy(() -> xs(armless, WAVE)).hasMessageContainingAll("fits no bone", "[Arm]", "[Hips, Leg]");
    }

    @Test
    void aJointWinsOverAMeshOfItsNameExceptForMorphWeights() {
        Bone face = new Bone("Head", -1, Vec3.ZERO, Quat.IDENTITY, Vec3.ONE, List.of(0f));
        Skeleton body = new Skeleton(List.of(face, bone("Hips", -1), bone("Head", 1)), List.of(1, 2));
        Skeleton reversed = new Skeleton(List.of(bone("Hips", -1), bone("Head", 0), face), List.of(0, 1));
        Skeleton lone = new Skeleton(List.of(face));
        Track smile = new Track(0, Property.MORPH_WEIGHTS, Interpolation.STEP, new float[1], new float[] {1});
        Pose pose = new Pose(body);

        pose.sample(new Motion("smile", lone, List.of(smile)), 0);

        assertThat(pose.morphWeight(0, 0)).isOne();
        assertThat(body.indexOf("Head")).isEqualTo(2);
        assertThat(new BoneMask(List.of("Head")).over(body.layout)).hasToString("{2}");
        assertThat(xs(body, numbering(lone, 0))).containsExactly(0f, 0f, 1f);
        assertThat(xs(body, numbering(reversed, 1, 2))).containsExactly(3f, 0f, 2f);
    }

    @Test
    void namesakesAreToldApartByTheirParentsAndThenByTheirOrder() {
        Skeleton rig = new Skeleton(
                List.of(bone("L", -1), bone("Tip", 0), bone("R", -1), bone("Tip", 2), bone("X", 2), bone("X", 2)));
        Skeleton other = new Skeleton(
                List.of(bone("R", -1), bone("X", 0), bone("X", 0), bone("Tip", 0), bone("L", -1), bone("Tip", 4)));

        assertThat(xs(other, numbering(rig, 1, 3, 4, 5))).containsExactly(0f, 5f, 6f, 4f, 0f, 2f);
    }

    @Test
    void aClipThatBringsItsMotionAsksForNone() {
        ClipPlayer player = puppet.add(new ClipPlayer(BORROWED));
        Pose pose = new Pose(new Skeleton(List.of(bone("Arm", -1))));

        player.pose(pose, name -> null);

        assertThat(pose.translation(0).x()).isEqualTo(2);
        assertThat(player.bringsMotions()).isTrue();
        player.play(Hero.RUN);
        assertThat(player.bringsMotions()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0.01, 0.01, 0.01", "100, 100, 100", "0.01, 2, 0.5", "-0.01, 0.01, 0.01"})
    void aSocketKeepsAMetreAMetreButFollowsAScaleThatIsAnimated(float x, float y, float z) {
        Quat tilt = Quat.axisAngle(Vec3.X, 90);
        Quat bend = Quat.fromEuler(20, 50, 70);
        Skeleton skeleton = new Skeleton(List.of(
                new Bone("Armature", -1, Vec3.ZERO, tilt, new Vec3(x, y, z), List.of()),
                new Bone("Hand", 0, new Vec3(0, 100, 0), bend, Vec3.ONE, List.of())));
        Track grow =
                new Track(1, Property.SCALE, Interpolation.LINEAR, new float[] {0, 1}, new float[] {1, 1, 1, 3, 3, 3});
        Pose pose = new Pose(skeleton);
        float[] rows = new float[13];
        Vec3 bent = bend.rotate(Vec3.Y);
        Vec3 blade = tilt.rotate(new Vec3(Math.signum(x) * bent.x(), bent.y(), bent.z()));

        for (int second = 0; second <= 1; second++) {
            pose.sample(new Motion("grow", List.of(grow)), (float) second);
            pose.socket(1, rows, 1);

            assertThat(new Vec3(rows[2], rows[6], rows[10]).distanceTo(blade.times(1f + 2 * second)))
                    .isLessThan(1e-5f);
            assertThat(rows[12] / y).isCloseTo(100, within(1e-3f));
        }
    }

    /** Returns a motion that puts each of some bones at an X of one more than its index. */
    private static Motion numbering(Skeleton rig, int... bones) {
        return new Motion(
                "numbering",
                rig,
                IntStream.of(bones)
                        .mapToObj(bone ->
                                new Track(bone, Property.TRANSLATION, Interpolation.STEP, new float[1], new float[] {
                                    bone + 1f, 0, 0
                                }))
                        .toList());
    }

    private static List<Float> xs(Skeleton skeleton, Motion motion) {
        Pose pose = new Pose(skeleton);
        pose.sample(motion, 0);
        return IntStream.range(0, skeleton.bones().size())
                .mapToObj(bone -> pose.translation(bone).x())
                .toList();
    }
}
