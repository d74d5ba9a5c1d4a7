package dev.madang.examples.arena;

import dev.madang.animation.Pose;
import dev.madang.assets.Asset;
import dev.madang.assets.Assets;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Primitive;
import dev.madang.desktop.Lighting;
import dev.madang.desktop.Scene;
import dev.madang.math.Color;
import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.RandomStream;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Draws the level, its light and its props. */
final class CourtyardView {

    private static final Material LEAF = Material.of(Color.hex(0xE2562B)).withDoubleSided(true);
    private static final int LEAVES = 160;

    private final Asset<Model> level;
    private final Asset<Model> turret;
    private final Map<Pickup.Kind, Asset<Model>> pickups = new EnumMap<>(Pickup.Kind.class);

    CourtyardView(Assets assets, Lighting lighting) {
        level = Model.load(assets.file("courtyard.glb"));
        turret = Model.load(assets.file("turret.glb"));
        for (Pickup.Kind kind : Pickup.Kind.values()) {
            pickups.put(kind, Model.load(assets.file(kind.file + ".glb")));
        }
        lighting.setSun(new Vec3(0.8f, -0.52f, 0.3f), Color.hex(0xFFD596), 1.65f)
                .setAmbient(Color.hex(0xA0AACC), Color.hex(0xB89C80))
                .setSky(Color.hex(0x4E98D4), Color.hex(0xFFE0A0), Color.hex(0xD9C2A4))
                .setFog(Color.hex(0xF6D9B4), 35, 1000);
    }

    void draw(Scene scene, float time) {
        scene.draw(level.get());

        RandomStream random = new RandomStream(1);
        for (int i = 0; i < LEAVES; i++) {
            float fallen = (random.between(0, 9) + 0.6f * time) % 9;
            float sway = Maths.sin(90 * time + 40 * i);
            scene.push().translate(random.between(-20, 20) + 0.4f * sway, 9 - fallen, random.between(-28, 28));
            scene.rotate(Quat.fromEuler(50 * sway, 70 * time + 30 * i, 35)).scale(Math.min(0.09f, fallen));
            scene.setCastsShadow(false).draw(Primitive.PLANE, LEAF).pop();
        }
    }

    void drawTurret(Scene scene, Turret cart) {
        Pose pose = scene.pose(turret.get());
        pose.turn(pose.skeleton().indexOf("rack"), Quat.axisAngle(Vec3.X, -cart.pitch));
        scene.draw(turret.get(), pose);
    }

    void drawPickup(Scene scene, Pickup pickup, float time) {
        float grown = Maths.clamp(1 - 3 * pickup.regrowth.secondsLeft(pickup.world()), 0, 1);
        if (grown > 0) {
            scene.translate(0, 0.85f + 0.1f * Maths.sin(150 * time), 0).rotate(Quat.axisAngle(Vec3.Y, 90 * time));
            scene.scale(1.2f * grown)
                    .draw(Objects.requireNonNull(pickups.get(pickup.kind)).get());
        }
    }
}
