package dev.madang.examples.duel;

import dev.madang.desktop.Canvas;
import dev.madang.math.Color;
import dev.madang.math.Maths;

/** A walled yard at sunset. */
final class Stage {
    private static final Color GLOW = Color.hex(0xFFB36B);
    private static final Color DUSK = Color.hex(0x35265C);
    private static final Color WALL = Color.hex(0x4A3559);
    private static final Color ROOF = Color.hex(0x2A1F3D);
    private static final Color FLOOR = Color.hex(0xB98A68);

    private Stage() {}

    static void draw(Canvas canvas, float time) {
        for (int band = 0; band < 18; band++) {
            canvas.fillBox(GLOW.lerp(DUSK, band / 17f), 0, 1.3f + 0.2f * band, 10, 0.4f);
        }
        canvas.fillCircle(GLOW.withAlpha(0.25f), 0.9f, 2.2f, 1.05f);
        canvas.fillCircle(Color.hex(0xFFE3A8), 0.9f, 2.2f, 0.8f);
        for (int peak = 0; peak < 14; peak++) {
            float x = 1.5f * (peak % 7) - (peak < 7 ? 4.2f : 4.9f);
            float top = (peak < 7 ? 2.25f : 1.8f) + 0.35f * Maths.sin(137 * peak);
            canvas.fillTriangle(GLOW.lerp(DUSK, peak < 7 ? 0.45f : 0.62f), x - 1.9f, 0.8f, x + 1.9f, 0.8f, x, top);
        }
        canvas.fillBox(WALL, 0, 0.7f, 10, 0.8f);
        canvas.fillBox(FLOOR, 0, -0.45f, 10, 1.6f);
        canvas.fillBox(ROOF.withAlpha(0.25f), 0, 0.29f, 10, 0.12f);
        for (int tile = -24; tile <= 24; tile++) {
            canvas.line(ROOF, 0.19f, 0.2f * tile, 1.08f, 0.2f * tile, 1.16f);
            canvas.line(ROOF.withAlpha(0.16f), 0.015f, 0.6f * tile, 0.35f, 1.1f * tile, -1);
        }
        for (int side = -1; side <= 1; side += 2) {
            float x = 3.75f * side + 0.03f * Maths.sin(90 * time + 60 * side);
            canvas.fillBox(ROOF, 4.35f * side, 1.6f, 0.26f, 3);
            canvas.line(ROOF, 0.09f, 4.5f * side, 2.85f, 3.6f * side, 2.95f);
            canvas.line(ROOF, 0.02f, 3.75f * side, 2.9f, x, 2.6f);
            canvas.fillCircle(GLOW.withAlpha(0.2f), x, 2.5f, 0.34f);
            canvas.line(Color.hex(0xFFD27A), 0.28f, x, 2.44f, x, 2.56f);
        }
    }
}
