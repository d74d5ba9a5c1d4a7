package dev.madang.examples.solarsystem;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Game2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import java.util.List;
import java.util.Random;

/** Moons go round planets, and planets round the sun. Each knows only its own orbit; the transform stack adds them up. */
public final class SolarSystem extends Game2D {
    private record Body(String name, Color color, float radius, float orbit, float secondsPerTurn, List<Body> moons) {}

    private static final Body MOON = body("", 0xD9D9D9, 0.07f, 0.55f, 2);
    private static final Body PHOBOS = body("", 0xBFA58F, 0.04f, 0.35f, 1);
    private static final Body DEIMOS = body("", 0x9C9288, 0.04f, 0.55f, 3);
    private static final Body MERCURY = body("Mercury", 0xB5A79A, 0.12f, 1.6f, 4);
    private static final Body VENUS = body("Venus", 0xE8B273, 0.22f, 2.4f, 7);
    private static final Body EARTH = body("Earth", 0x4D9DE0, 0.25f, 3.6f, 12, MOON);
    private static final Body MARS = body("Mars", 0xE15554, 0.18f, 5.1f, 19, PHOBOS, DEIMOS);
    private static final Body SUN = body("", 0xFFD166, 0.8f, 0, 60, MERCURY, VENUS, EARTH, MARS);

    private SolarSystem() {
        window().setTitle("Solar system");
        camera().setHeight(12.4f).setBackground(Color.hex(0x0B1026));
    }

    @Override
    protected void update(Canvas canvas) {
        // The same seed puts the same stars in every frame.
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            Color light = Colors.WHITE.withAlpha(random.nextFloat(0.15f, 0.8f));
            canvas.fillCircle(light, random.nextFloat(-15, 15), random.nextFloat(-7, 7), 0.022f);
        }
        for (float glow = 1.4f; glow > SUN.radius; glow -= 0.05f) {
            canvas.fillCircle(Colors.ORANGE.withAlpha(0.05f), glow);
        }
        draw(canvas, SUN);
    }

    private void draw(Canvas canvas, Body body) {
        float angle = 360 * time() / body.secondsPerTurn + 140 * body.orbit;
        canvas.strokeCircle(Colors.WHITE.withAlpha(0.15f), 0.025f, body.orbit);
        // Turning back after the move keeps the name level.
        canvas.push().rotate(angle).translate(body.orbit, 0).rotate(-angle);
        canvas.fillCircle(body.color, body.radius);
        canvas.text(Colors.SILVER, body.name, 0, -body.radius - 0.22f, 0.24f, Align.CENTER);
        for (Body moon : body.moons) {
            draw(canvas, moon);
        }
        canvas.pop();
    }

    private static Body body(String name, int rgb, float radius, float orbit, float secondsPerTurn, Body... moons) {
        return new Body(name, Color.hex(rgb), radius, orbit, secondsPerTurn, List.of(moons));
    }

    public static void main(String[] args) {
        new SolarSystem().run(args);
    }
}
