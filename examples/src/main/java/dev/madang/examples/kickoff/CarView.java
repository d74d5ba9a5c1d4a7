package dev.madang.examples.kickoff;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Primitive;
import dev.madang.desktop.Scene;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.RandomStream;

/** Draws a car out of wedges and cylinders. */
final class CarView {
    private static final float TYRE_RADIUS = 0.42f;
    private static final Material PAINT =
            Material.of(Colors.WHITE).withSpecular(Colors.GRAY).withShininess(60);
    /** A cube whose top is narrower than its base, and slopes down to the front. */
    private static final Mesh WEDGE = Mesh.of(
                    -0.5f, -0.5f, -0.5f, 0.5f, -0.5f, -0.5f, 0.5f, -0.5f, 0.5f, -0.5f, -0.5f, 0.5f, -0.42f, 0.5f,
                    -0.42f, 0.42f, 0.5f, -0.42f, 0.38f, 0.2f, 0.36f, -0.38f, 0.2f, 0.36f)
            .indices(
                    0, 1, 2, 0, 2, 3, 4, 6, 5, 4, 7, 6, 0, 5, 1, 0, 4, 5, 1, 6, 2, 1, 5, 6, 2, 7, 3, 2, 6, 7, 3, 4, 0,
                    3, 7, 4)
            .build();

    private CarView() {}

    static void draw(Scene scene, Car car, float time) {
        Color paint = Palette.of(car.team());
        wedge(scene, paint, new Vec3(0, 0.03f, 0.05f), new Vec3(1.75f, 0.56f, 3.1f));
        wedge(scene, Palette.INK, new Vec3(0, 0.42f, -0.2f), new Vec3(1.3f, 0.5f, 1.6f));
        wedge(scene, Palette.PAPER, new Vec3(0, 0.6f, -0.3f), new Vec3(1.05f, 0.2f, 1.15f));
        Palette.box(scene, PAINT, paint, new Vec3(0, 0.66f, -1.45f), new Vec3(1.9f, 0.06f, 0.42f));
        Palette.box(scene, PAINT, Palette.INK, new Vec3(0, -0.26f, 0.05f), new Vec3(1.5f, 0.18f, 3.2f));
        for (int side = -1; side <= 1; side += 2) {
            Vec3 lamp = new Vec3(0.4f, 0.12f, 0.2f);
            Palette.box(scene, PAINT, Palette.INK, new Vec3(0.5f * side, 0.45f, -1.35f), new Vec3(0.07f, 0.4f, 0.2f));
            Palette.box(scene, Palette.GLOW, Colors.RED, new Vec3(0.5f * side, 0.1f, -1.3f), lamp);
            Palette.box(scene, Palette.GLOW, Palette.PAPER, new Vec3(0.48f * side, -0.02f, 1.4f), lamp);
        }
        Wheels.MOUNTS.forEach(mount -> wheel(scene, car, mount));
        if (car.boosting) {
            flame(scene, time);
        }
    }

    private static void wedge(Scene scene, Color color, Vec3 centre, Vec3 size) {
        scene.push().translate(centre).scale(size.x(), size.y(), size.z());
        scene.setTint(color).draw(WEDGE, PAINT).pop();
    }

    private static void wheel(Scene scene, Car car, Vec3 mount) {
        float drop = Maths.clamp(car.transform().toWorld(mount).y(), TYRE_RADIUS, Wheels.REACH);
        float spin = (float) Math.toDegrees(car.wheels.rolled / TYRE_RADIUS);
        scene.push().translate(1.05f * mount.x(), TYRE_RADIUS - drop, mount.z());
        scene.rotate(Quat.fromEuler(spin, mount.z() > 0 ? -28 * car.wheels.steer : 0, 90));
        Palette.box(scene, PAINT, Palette.PAPER, Vec3.ZERO, new Vec3(0.55f, 0.44f, 0.12f));
        Palette.box(scene, PAINT, Palette.PAPER, Vec3.ZERO, new Vec3(0.12f, 0.44f, 0.55f));
        scene.scale(2 * TYRE_RADIUS, 0.4f, 2 * TYRE_RADIUS).setTint(Palette.INK);
        scene.draw(Primitive.CYLINDER, Palette.MATTE).pop();
    }

    private static void flame(Scene scene, float time) {
        scene.setCastsShadow(false).translate(0, -0.05f, -1.6f);
        RandomStream random = new RandomStream(1);
        for (int i = 0; i < 24; i++) {
            float age = (5 * time + i / 24f) % 1;
            Vec3 place = random.inSphere(0.35f * age).minus(Vec3.Z.times(2.4f * age));
            scene.push()
                    .translate(place)
                    .rotate(Quat.fromEuler(40 * i, 0, 300 * age))
                    .scale(0.38f - 0.32f * age);
            scene.setTint(Palette.FLAME.lerp(Colors.RED, 0.8f * age))
                    .draw(Primitive.CUBE, Palette.GLOW)
                    .pop();
        }
    }
}
