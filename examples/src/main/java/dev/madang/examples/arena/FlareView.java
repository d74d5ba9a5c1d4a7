package dev.madang.examples.arena;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Primitive;
import dev.madang.desktop.Scene;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Easing;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.RandomStream;

/** Draws fire, sparks and dust out of small cubes. Each is worked out from its age, so nothing is kept between frames. */
final class FlareView {
    /** It shines by itself, and takes just enough sunlight to show its faces. */
    private static final Material GLOW =
            Material.unlit(Colors.WHITE).withEmissive(Color.hex(0xE0E0E0)).withDiffuse(Color.hex(0xA0A0A0));

    private static final Material HALO = Material.unlit(Colors.WHITE).withBlend(Material.Blend.ADDITIVE);
    private static final Color WHITE_HOT = Color.hex(0xFFF2B8);
    private static final Color SMOKE = Color.hex(0x5A4A48);
    private static final Color DUST = Color.hex(0xEADCC4);
    private static final Vec3 MUZZLE = new Vec3(-0.2f, 0.95f, 1.1f);

    private FlareView() {}

    static void draw(Scene scene, Flare flare) {
        float age = flare.progress;
        float spread = Easing.OUT_CUBIC.apply(age);
        switch (flare.kind) {
            case SHOT -> drawShot(scene, flare);
            case BLAST -> {
                scene.pointLight(Palette.FIRE, 22 * (1 - age), 10);
                halo(scene, Palette.FIRE.withAlpha(0.8f * (1 - spread)), 1.5f * Fireball.BLAST_RADIUS * spread);
                burst(scene, flare, flame(age), 36, 0.8f * Fireball.BLAST_RADIUS, 0.75f);
            }
            case STOMP -> {
                ring(scene, Palette.GOLD, 48, Powers.STUN_RADIUS * spread, 0.2f, 0.5f * (1 - age));
                ring(scene, WHITE_HOT, 24, 0.6f * Powers.STUN_RADIUS * spread, 0.1f, 0.3f * (1 - age));
            }
            case JUMP, DASH -> ring(scene, DUST, 9, 0.3f + 0.7f * spread, 0.1f + 0.2f * age, 0.22f * (1 - age));
            case LEVEL -> ring(scene, Palette.GOLD, 14, 0.9f, 3 * spread, 0.22f * (1 - age));
            case FALL -> burst(scene.translate(Vec3.Y), flare, DUST, 18, 1.4f, 0.35f);
            case PICKUP -> burst(scene.translate(Vec3.Y), flare, Palette.GOLD, 14, 1.2f, 0.18f);
            case ROCKET -> burst(scene, flare, DUST, 12, 0.9f, 0.4f);
            case THROW, SHIELD, HURT, DAMAGE -> {}
        }
    }

    static void drawFireball(Scene scene, Fireball ball, float time) {
        float flown = Fireball.SPEED * (Fireball.FUSE_SECONDS - ball.fuse.secondsLeft(ball.world()));
        scene.pointLight(Palette.FIRE, 5, 7);
        shard(scene, WHITE_HOT, Vec3.ZERO, 0.36f, 500 * time);
        halo(scene, Palette.FIRE.withAlpha(0.6f), 0.85f);
        RandomStream random = new RandomStream(ball.id());
        for (int i = 0; i < 22; i++) {
            float age = (4 * time + i / 22f) % 1;
            Vec3 place = random.inSphere(0.12f + 0.3f * age).minus(Vec3.Z.times(Math.min(flown, 3.2f) * age));
            shard(scene, flame(age), place, 0.34f * (1 - age), 300 * age + 40 * i);
        }
    }

    static void drawMuzzleFlash(Scene scene) {
        scene.pointLight(Palette.GOLD, 1.5f, 4);
        shard(scene, WHITE_HOT, Vec3.ZERO, 0.2f, 45);
        halo(scene, Palette.FIRE.withAlpha(0.7f), 0.5f);
    }

    /** Goes from white heat at 0 to smoke at 1. */
    static Color flame(float age) {
        return age < 0.35f
                ? Palette.GOLD.lerp(Palette.FIRE, age / 0.35f)
                : Palette.FIRE.lerp(SMOKE, (age - 0.35f) / 0.55f);
    }

    static void shard(Scene scene, Color color, Vec3 place, float size, float degrees) {
        scene.push()
                .translate(place)
                .rotate(Quat.fromEuler(degrees, 1.7f * degrees, 45))
                .scale(size);
        scene.setTint(color).setCastsShadow(false).draw(Primitive.CUBE, GLOW).pop();
    }

    private static void drawShot(Scene scene, Flare flare) {
        Hero hero = flare.source.get(flare.world());
        scene.useWorld();
        if (hero != null && flare.progress < 0.4f) {
            Vec3 from = hero.transform().toWorld(MUZZLE).lerp(flare.end, flare.progress / 0.4f);
            scene.line(WHITE_HOT, 0.04f, from, flare.end);
        }
        burst(scene.translate(flare.end), flare, Palette.GOLD, 7, 0.6f, 0.12f);
    }

    private static void burst(Scene scene, Flare flare, Color color, int count, float radius, float size) {
        RandomStream random = new RandomStream(flare.id());
        float age = flare.progress;
        for (int i = 0; i < count; i++) {
            Vec3 place =
                    random.inSphere(radius).times(Easing.OUT_CUBIC.apply(age)).plus(Vec3.Y.times(0.4f * radius * age));
            shard(scene, color, place, size * random.between(0.4f, 1) * (1 - age), 250 * age + 50 * i);
        }
    }

    private static void ring(Scene scene, Color color, int count, float radius, float height, float size) {
        for (int i = 0; i < count; i++) {
            Vec2 place = Vec2.fromAngle(360f * i / count).times(radius);
            shard(scene, color, new Vec3(place.x(), height, place.y()), size, 90 * radius + 50 * i);
        }
    }

    private static void halo(Scene scene, Color color, float size) {
        scene.push().scale(size).setTint(color).draw(Primitive.SPHERE, HALO).pop();
    }
}
