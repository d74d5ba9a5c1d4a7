package dev.madang.examples.duel;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Font;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;

/** The health bars, the clock and the announcements, laid out on a screen that is 960 wide. */
final class Hud {
    private static final Font BOLD = Font.DEFAULT.bold();
    private static final float BAR = 3.8f;
    private static final String HINT = "WASD moves  ·  hold back to block, back and down to block low  ·  "
            + "F punch, G kick, H chop  ·  down changes F and G  ·  B boxes";

    /** The health that each side had a moment ago. */
    private final float[] trails = new float[2];

    void draw(Canvas canvas, Bout bout, float seconds) {
        float scale = canvas.screenSize().x() / 960;
        canvas.setFont(BOLD).translate(canvas.screenSize().times(0.5f)).scale(scale);
        for (Fighter fighter : bout.fighters()) {
            int index = fighter.side < 0 ? 0 : 1;
            float drained = Maths.moveTowards(trails[index], fighter.health, fighter.isFlinching() ? 0 : 40 * seconds);
            trails[index] = Math.max(fighter.health, drained);
            status(canvas, fighter, trails[index]);
        }
        canvas.fillCircle(Figure.INK, 0, 226, 34);
        canvas.strokeCircle(Colors.GOLD, 3, 0, 226, 34);
        String clock = bout.phase == Bout.Phase.FIGHT ? String.valueOf((bout.clock + 59) / 60) : "VS";
        label(canvas, Colors.WHITE, clock, 0, 226, 32, Align.CENTER);
        label(canvas, Colors.GOLD, announcement(bout), 0, 110, 54, Align.CENTER);
        canvas.text(Figure.INK, HINT, 0, -254, 12, Align.CENTER);
    }

    private static void status(Canvas canvas, Fighter fighter, float trail) {
        int side = fighter.side;
        canvas.fillBox(Figure.INK, side * (50 + 50 * BAR), 232, 100 * BAR + 8, 30);
        canvas.fillBox(Colors.WHITE, side * (50 + trail * BAR / 2), 232, trail * BAR, 22);
        canvas.fillBox(Figure.colorOf(fighter), side * (50 + fighter.health * BAR / 2), 232, fighter.health * BAR, 22);
        String name = fighter.name() + (fighter.isLocallyOwned() ? " (you)" : "");
        label(canvas, Colors.WHITE, name, side * 432, 202, 18, side < 0 ? Align.LEFT : Align.RIGHT);
        for (int win = 0; win < Bout.WINS_NEEDED; win++) {
            canvas.fillCircle(Figure.INK, side * (60 + 24 * win), 202, 9);
            canvas.fillCircle(Colors.GOLD.withAlpha(win < fighter.wins ? 1 : 0.15f), side * (60 + 24 * win), 202, 6);
        }
    }

    private static String announcement(Bout bout) {
        Fighter winner = bout.leader();
        int elapsed = bout.phase.frames - bout.clock;
        return switch (bout.phase) {
            case WAITING -> "Waiting for a foe";
            case READY -> "Round " + bout.round;
            case FIGHT -> elapsed < 40 ? "Fight!" : "";
            case ROUND_OVER, MATCH_OVER -> {
                // A predicted knockout may be taken back, so it is not announced until its long hit-stop is over.
                if (elapsed < 60) {
                    yield bout.hitStop > 0 ? "" : bout.isKnockout() ? "K.O." : "Time";
                } else if (elapsed < 180) {
                    yield winner == null ? "Draw" : winner.name() + " wins";
                }
                yield "Rematch in " + (bout.clock + 59) / 60;
            }
        };
    }

    private static void label(Canvas canvas, Color color, String text, float x, float y, float size, Align align) {
        canvas.text(Figure.INK, text, x + size / 16, y - size / 16, size, align);
        canvas.text(color, text, x, y, size, align);
    }
}
