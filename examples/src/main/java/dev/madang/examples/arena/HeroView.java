package dev.madang.examples.arena;

import dev.madang.abilities.AbilitySystem;
import dev.madang.animation.Pose;
import dev.madang.assets.Asset;
import dev.madang.assets.Assets;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Primitive;
import dev.madang.desktop.Scene;
import dev.madang.math.Colors;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;

/** Draws a hero, with the lasting effects that are on it. */
final class HeroView {
    private final Asset<Model> tiger;
    private final Asset<Model> rabbit;
    private final Material bubble;

    HeroView(Assets assets) {
        tiger = Model.load(assets.file(Team.TIGERS.animal + ".glb"));
        rabbit = Model.load(assets.file(Team.RABBITS.animal + ".glb"));
        bubble = Material.unlit(Palette.SHIELD.withAlpha(0.8f)).withShader(assets.file("bubble.glsl"));
    }

    void draw(Scene scene, Hero hero, float time) {
        Model model = (hero.team == Team.TIGERS ? tiger : rabbit).get();
        Pose pose = scene.pose(model, hero.animator);
        if (hero.animator.isIn("idle") || hero.animator.isIn("move") || hero.animator.isIn("air")) {
            pose.turn(pose.skeleton().indexOf("spine"), Quat.axisAngle(Vec3.X, -0.7f * hero.pitch));
        }
        scene.push()
                .setTint(Colors.WHITE.lerp(Palette.BLOOD, freshness(hero, Flare.Kind.HURT)))
                .draw(model, pose)
                .pop();
        float shot = freshness(hero, Flare.Kind.SHOT);
        if (shot > 0.75f) {
            FlareView.drawMuzzleFlash(scene.push().attach(pose, "muzzle"));
            scene.pop();
        }
        if (hero.player() instanceof Warrior warrior) {
            drawEffects(scene, warrior.abilities, time);
        }
    }

    private void drawEffects(Scene scene, AbilitySystem abilities, float time) {
        if (abilities.hasCue(Stats.BUBBLE)) {
            scene.push()
                    .translate(0, 1, 0)
                    .scale(2.5f)
                    .draw(Primitive.SPHERE, bubble)
                    .pop();
        }
        for (int i = 0; i < 12 && abilities.hasCue(Stats.FLAMES); i++) {
            float age = (1.6f * time + i / 12f) % 1;
            Vec2 around = Vec2.fromAngle(137 * i).times(0.45f - 0.2f * age);
            FlareView.shard(
                    scene,
                    FlareView.flame(age),
                    new Vec3(around.x(), 0.5f + 1.8f * age, around.y()),
                    0.3f * (1 - age),
                    200 * age + i);
        }
        for (int i = 0; i < 5 && abilities.hasCue(Stats.STARS); i++) {
            Vec2 around = Vec2.fromAngle(300 * time + 72 * i).times(0.6f);
            FlareView.shard(scene, Palette.GOLD, new Vec3(around.x(), 2.1f, around.y()), 0.14f, 400 * time);
        }
    }

    /** Returns 1 for something that has just happened to a hero, falling to 0. */
    private static float freshness(Hero hero, Flare.Kind kind) {
        return (float) hero.world().all(Flare.class).stream()
                .filter(flare -> flare.kind == kind && flare.source.refersTo(hero))
                .mapToDouble(flare -> 1 - flare.progress)
                .max()
                .orElse(0);
    }
}
