package dev.madang.examples.kickoff;

import dev.madang.assets.Assets;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Primitive;
import dev.madang.desktop.Lighting;
import dev.madang.desktop.Scene;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Easing;
import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.RandomStream;

/** Draws the pitch, the stands, the ball and the sparks. The turf, the nets and the ball get their patterns from shaders. */
final class StadiumView {
    private static final Color CONCRETE = Color.hex(0x4A5270);
    private static final float BOARD_HEIGHT = 1.2f;

    private final Material turf;
    private final Material net;
    private final Material leather;

    StadiumView(Assets assets, Lighting lighting) {
        turf = Palette.MATTE.withShader(assets.file("turf.glsl"));
        net = Palette.GLOW
                .withBlend(Material.Blend.TRANSPARENT)
                .withDoubleSided(true)
                .withShader(assets.file("net.glsl"));
        leather = Material.of(Colors.WHITE).withShader(assets.file("ball.glsl"));
        lighting.setSun(new Vec3(0.5f, -0.8f, 0.25f), Color.hex(0xFFE9C8), 0.95f)
                .setAmbient(Color.hex(0x9AA6D0), Color.hex(0x8A9478))
                .setSky(Color.hex(0x2F5FB8), Color.hex(0xFFC9A0), Color.hex(0x39405A));
    }

    void draw(Scene scene, float time) {
        scene.push()
                .setCastsShadow(false)
                .scale(200)
                .draw(Primitive.PLANE, turf)
                .pop();
        RandomStream crowd = new RandomStream(1);
        for (Team attacker : Team.values()) {
            Color color = Palette.of(attacker == Team.BLUE ? Team.ORANGE : Team.BLUE);
            scene.push().rotate(attacker.facing());
            for (Pitch.Wall wall : Pitch.WALLS) {
                scene.push().translate(wall.middle()).rotate(wall.rotation());
                drawBoards(scene, wall.length(), wall.middle().z() == 0 ? Palette.PAPER : color);
                drawStand(scene.setCastsShadow(false), wall.length(), crowd, time);
                scene.pop();
            }
            drawGoal(scene, color);
            scene.pop();
        }
    }

    void drawBall(Scene scene, Ball ball) {
        scene.scale(2 * Ball.RADIUS).draw(Primitive.SPHERE, leather);
        // A mark right below shows where a high ball is.
        scene.useWorld()
                .translate(ball.transform().position().times(new Vec3(1, 0, 1)))
                .scale(2.2f, 0.04f, 2.2f);
        scene.setTint(Palette.PAPER.withAlpha(0.25f)).draw(Primitive.CYLINDER, Palette.GLOW);
    }

    static void drawBurst(Scene scene, Burst burst) {
        boolean goal = burst.kind == Burst.Kind.GOAL;
        Color color = goal ? Palette.of(burst.world().rules(Match.class).lastScorer) : Palette.FLAME;
        RandomStream random = new RandomStream(burst.id());
        float spread = Easing.OUT_CUBIC.apply(burst.progress) * (goal ? 16 : 2);
        scene.setCastsShadow(false);
        for (int i = 0; i < (goal ? 200 : 12); i++) {
            Vec3 size = Vec3.ONE.times((goal ? 0.6f : 0.18f) * (1.01f - burst.progress));
            Palette.box(
                    scene,
                    Palette.GLOW,
                    i % 3 == 0 ? Palette.PAPER : color,
                    random.inSphere(1).times(spread),
                    size);
        }
    }

    private void drawBoards(Scene scene, float length, Color color) {
        Palette.box(
                scene,
                Palette.MATTE,
                Palette.INK,
                new Vec3(0, BOARD_HEIGHT / 2, -0.15f),
                new Vec3(length, BOARD_HEIGHT, 0.3f));
        Palette.box(scene, Palette.GLOW, color, new Vec3(0, BOARD_HEIGHT, -0.15f), new Vec3(length, 0.25f, 0.36f));
        scene.push().translate(0, 0, -0.15f);
        drawNet(scene, color.withAlpha(0.12f), length, Pitch.GOAL_HEIGHT);
        scene.pop();
    }

    /** It stands back by more than the camera does, so that it never hides a car. */
    private static void drawStand(Scene scene, float wallLength, RandomStream crowd, float time) {
        for (int row = 0; row < 7; row++) {
            float back = 10 + 1.6f * row;
            float height = 2 + 1.2f * row;
            float length = wallLength + 0.85f * back;
            Palette.box(scene, Palette.MATTE, CONCRETE, new Vec3(0, height / 2, -back), new Vec3(length, height, 1.6f));
            for (int seat = 0; seat < length / 1.4f - 1; seat++) {
                float hop = 0.2f * Math.max(0, Maths.sin(300 * time + crowd.between(0, 360)));
                Color shirt = Palette.of(crowd.chance(0.5f) ? Team.BLUE : Team.ORANGE)
                        .lerp(Palette.PAPER, crowd.between(0, 0.7f));
                Vec3 place = new Vec3(1.4f * seat + crowd.between(0.6f, 1.2f) - length / 2, height + 0.4f + hop, -back);
                Palette.box(scene, Palette.MATTE, shirt, place, new Vec3(0.55f, 0.8f, 0.4f));
            }
        }
    }

    private void drawGoal(Scene scene, Color color) {
        Vec3 up = Vec3.Y.times(Pitch.GOAL_HEIGHT);
        for (Pitch.Wall wall : Pitch.NETS) {
            scene.line(color, 0.35f, wall.from(), wall.from().plus(up));
            scene.line(color, 0.35f, wall.to(), wall.to().plus(up));
            scene.line(color, 0.35f, wall.from().plus(up), wall.to().plus(up));
            scene.push().translate(wall.middle()).rotate(wall.rotation());
            drawNet(scene, color.withAlpha(0.9f), wall.length(), Pitch.GOAL_HEIGHT);
            scene.pop();
        }
        scene.line(
                color,
                0.35f,
                Pitch.NETS.get(0).from().plus(up),
                Pitch.NETS.get(2).to().plus(up));
    }

    private void drawNet(Scene scene, Color color, float length, float height) {
        scene.push()
                .translate(0, height / 2, 0)
                .rotate(Quat.axisAngle(Vec3.X, 90))
                .scale(length, 1, height);
        scene.setTint(color).draw(Primitive.PLANE, net).pop();
    }
}
