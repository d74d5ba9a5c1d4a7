package dev.madang.animation;

import static dev.madang.animation.Stage.bone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.animation.Skeleton.Bone;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.RandomStream;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PoseTest {
    private static final int BONES = 5;

    @Property
    void aMatrixScalesRotatesAndTranslatesUpThroughTheParents(@ForAll long seed) {
        RandomStream random = new RandomStream(seed);
        Skeleton skeleton = chain(random, true);
        Vec3 point = random.inSphere(1);

        Vec3 expected = point;
        for (int index = BONES - 1; index >= 0; index--) {
            Bone bone = skeleton.bones().get(index);
            Vec3 s = bone.scale();
            expected = new Vec3(expected.x() * s.x(), expected.y() * s.y(), expected.z() * s.z());
            expected = bone.rotation().rotate(expected).plus(bone.translation());
        }

        assertThat(place(new Pose(skeleton), BONES - 1, point).minus(expected).length())
                .isLessThan(1e-3f);
    }

    @Property
    void aTurnIsAboutTheModelsAxesEvenUnderMirrors(@ForAll long seed) {
        RandomStream random = new RandomStream(seed);
        Pose pose = new Pose(chain(random, false));
        Quat turn = rotation(random);
        Vec3 pivot = place(pose, 2, Vec3.ZERO);
        Vec3 expected = turn.rotate(place(pose, BONES - 1, Vec3.X).minus(pivot)).plus(pivot);

        pose.turn(2, turn);

        assertThat(place(pose, BONES - 1, Vec3.X).minus(expected).length()).isLessThan(1e-4f);
    }

    @Test
    void matricesFollowANewSampleAndAReset() {
        Pose pose = new Pose(new Skeleton(List.of(bone("root", -1), bone("tip", 0))));
        assertThat(place(pose, 1, Vec3.ZERO).x()).isZero();

        pose.sample(Stage.slide(0, 4, 0, 1), 0.5f);
        assertThat(place(pose, 1, Vec3.ZERO).x()).isEqualTo(4);

        pose.reset();
        assertThat(place(pose, 1, Vec3.ZERO).x()).isZero();
    }

    @Test
    void aSkeletonNamesWhatIsWrong() {
        assertThatThrownBy(() -> new Skeleton(List.of(bone("loop", 0)))).hasMessageContaining("has the parent 0");
        assertThatThrownBy(() -> new Skeleton(List.of(bone("Hips", -1))).indexOf("hips"))
                .hasMessage("There is no bone named \"hips\"; there are [Hips]");
    }

    /** Each axis of each bone is mirrored by chance. */
    private static Skeleton chain(RandomStream random, boolean stretched) {
        List<Bone> bones = new ArrayList<>();
        for (int i = 0; i < BONES; i++) {
            Vec3 s = random.inSphere(2);
            Vec3 scale = stretched ? s : new Vec3(Math.signum(s.x()), Math.signum(s.y()), Math.signum(s.z()));
            bones.add(new Bone("bone" + i, i - 1, random.inSphere(1), rotation(random), scale, List.of()));
        }
        return new Skeleton(bones);
    }

    private static Quat rotation(RandomStream random) {
        Vec3 angles = random.inSphere(300);
        return Quat.fromEuler(angles.x(), angles.y(), angles.z());
    }

    private static Vec3 place(Pose pose, int bone, Vec3 point) {
        float[] m = new float[12];
        pose.matrix(bone, m, 0);
        return new Vec3(
                m[0] * point.x() + m[1] * point.y() + m[2] * point.z() + m[3],
                m[4] * point.x() + m[5] * point.y() + m[6] * point.z() + m[7],
                m[8] * point.x() + m[9] * point.y() + m[10] * point.z() + m[11]);
    }
}
