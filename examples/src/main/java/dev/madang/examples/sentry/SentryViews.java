package dev.madang.examples.sentry;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Primitive;
import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Scene;
import dev.madang.desktop.Views3D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.Player;
import dev.madang.world.World;

final class SentryViews extends Views3D {
    private static final Material STEEL = Material.of(Color.hex(0x59616E)).withSpecular(Color.hex(0xB0B0B0));
    private static final Color WATCHING = Color.hex(0xFFE9A8);
    private static final Color ALARMED = Color.hex(0xFF4A3A);
    private static final int MAP_LAYER = 1;
    private static final Vec2 MAP_FROM = new Vec2(0.8f, 0.68f);
    private static final Vec2 MAP_TO = new Vec2(0.98f, 0.97f);

    SentryViews() {
        window().setTitle("Sentry");
        lighting().setSun(new Vec3(-0.6f, -0.7f, -0.4f), Color.hex(0xFFD9B0), 0.45f);
        lighting().setAmbient(Color.hex(0x66708C), Color.hex(0x403C40));
        camera().setPerspective(50).setLayers(~(1 << MAP_LAYER));
        addCamera()
                .setOrthographic(25)
                .setPosition(new Vec3(0, 20, 0))
                .setRotation(Quat.fromEuler(90, 180, 0))
                .setArea(MAP_FROM, MAP_TO);
        add(Turret.class, SentryViews::turret);
        add(
                Intruder.class,
                (scene, intruder) -> scene.setLayer(MAP_LAYER)
                        .scale(1.6f)
                        .draw(Primitive.SPHERE, Material.unlit(Color.hex(0x4C8DFF))));
        control(
                Intruder.class,
                (input, intruder) -> new Intruder.Walk(
                        new Vec2(input.movement().x(), -input.movement().y())));
    }

    @Override
    protected void update(Scene scene, World world) {
        Player player = world.localPlayer();
        Vec3 place = player != null && player.pawn() instanceof Intruder me
                ? me.transform().position()
                : Vec3.ZERO;
        camera().follow(place.times(0.4f), new Vec3(0, 15, 13), 0.3f);
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        Vec2 middle = MAP_FROM.lerp(MAP_TO, 0.5f).times(canvas.screenSize());
        Vec2 size = MAP_TO.minus(MAP_FROM).times(canvas.screenSize());
        canvas.strokeBox(Colors.WHITE, 2, middle.x(), middle.y(), size.x(), size.y());
        for (Intruder intruder : world.all(Intruder.class)) {
            Vec2 above = camera().toScreen(intruder.transform().position().plus(Vec3.Y.times(1.7f)));
            if (above != null) {
                canvas.text(Colors.WHITE, "Hit " + intruder.hits + "×", above.x(), above.y(), 16, Align.CENTER);
            }
        }
    }

    private static void turret(Scene scene, Turret turret) {
        Color lamp = turret.alarmed ? ALARMED : WATCHING;
        scene.push().scale(1.2f).draw(Primitive.SPHERE, STEEL).pop();
        scene.push()
                .translate(0, 0, 0.8f)
                .scale(0.24f, 0.24f, 1.2f)
                .draw(Primitive.CUBE, STEEL)
                .pop();
        scene.push()
                .translate(0, 0.6f, 0)
                .scale(0.35f)
                .draw(Primitive.SPHERE, Material.unlit(lamp))
                .pop();
        scene.spotLight(lamp, 40, 1.3f * Turret.RANGE, Turret.CONE_DEGREES - 6, Turret.CONE_DEGREES);
        scene.useWorld().translate(0, 0.45f, 0).scale(1.4f, 0.9f, 1.4f).draw(Primitive.CYLINDER, STEEL);
    }
}
