package dev.madang.assets.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.madang.assets.model.Mesh.Attribute;
import dev.madang.math.Vec3;
import java.nio.FloatBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshTest {
    @ParameterizedTest
    @CsvSource({
        "CUBE, 1, 6",
        "SPHERE, 0.5236, 3.1416",
        "CAPSULE, 1.309, 6.2832",
        "CYLINDER, 0.7854, 4.7124",
        "CONE, 0.2618, 2.5416",
        "PLANE, 0, 1"
    })
    void aPrimitiveHasItsVolumeAndAreaAndFacesOutwards(Primitive primitive, double volume, double area) {
        Mesh mesh = primitive.mesh();
        double seenVolume = 0;
        double seenArea = 0;

        for (int i = 0; i < 3 * mesh.triangleCount(); i += 3) {
            Vec3 first = corner(mesh, Attribute.POSITION, i);
            Vec3 across = corner(mesh, Attribute.POSITION, i + 1)
                    .minus(first)
                    .cross(corner(mesh, Attribute.POSITION, i + 2).minus(first));
            seenVolume += first.dot(across) / 6;
            seenArea += across.length() / 2;
            assertThat(across.normalized().dot(corner(mesh, Attribute.NORMAL, i)))
                    .isGreaterThan(0.98f);
            assertThat(first.distanceTo(mesh.center())).isLessThanOrEqualTo(mesh.radius());
        }

        assertThat(seenVolume).isCloseTo(volume, withinPercentage(2));
        assertThat(seenArea).isCloseTo(area, withinPercentage(2));
    }

    @Test
    void aMeshThatWouldReadPastItsEndIsRefused() {
        Mesh.Builder triangle = Mesh.of(0, 0, 0, 1, 0, 0, 0, 1, 0);

        assertThatThrownBy(() -> triangle.indices(0, 1, 3)).hasMessageContaining("no vertex 3");
        assertThatThrownBy(() -> triangle.with(Attribute.UV, 0, 0)).hasMessageContaining("2 values each for UV");
        assertThatThrownBy(() -> triangle.indices(0, 1).build()).hasMessageContaining("in 3s");
        assertThatThrownBy(() -> Mesh.of(0, 0, Float.NaN)).hasMessageContaining("NaN");
    }

    private static Vec3 corner(Mesh mesh, Attribute attribute, int index) {
        FloatBuffer values = mesh.get(attribute).position(3 * mesh.indices().get(index));
        return new Vec3(values.get(), values.get(), values.get());
    }
}
