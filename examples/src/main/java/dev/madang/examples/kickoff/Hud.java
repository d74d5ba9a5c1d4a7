package dev.madang.examples.kickoff;

import static dev.madang.desktop.Align.CENTER;

import dev.madang.desktop.Camera3D;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Font;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.Player;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The score, the clock, the boost meter, the names and the big announcements. It is laid out 720 units high. */
final class Hud {
    private static final Font BOLD = Font.DEFAULT.bold();
    private static final Color SHADE = Palette.INK.withAlpha(0.8f);

    private Hud() {}

    static void draw(Canvas canvas, Camera3D camera, Match match, @Nullable Car own) {
        float scale = canvas.screenSize().y() / 720;
        canvas.setFont(BOLD);
        for (Car car : match.world().all(Car.class)) {
            Vec2 place = camera.toScreen(car.transform().position().plus(Vec3.Y.times(2)));
            Player driver = car.player();
            if (place != null && driver != null && !car.equals(own)) {
                float width = BOLD.measure(driver.name(), 13 * scale).x() + 12 * scale;
                canvas.fillBox(Palette.of(car.team()), place.x(), place.y(), width, 19 * scale);
                canvas.text(Palette.PAPER, driver.name(), place.x(), place.y(), 13 * scale, CENTER);
            }
        }
        canvas.translate(canvas.screenSize().x() / 2, 0).scale(scale);
        drawScore(canvas, match);
        announce(canvas, match);
        if (own != null) {
            canvas.fillBox(SHADE, 0, 40, 340, 28);
            canvas.text(Palette.PAPER, "BOOST", -128, 40, 15, CENTER);
            canvas.fillBox(Palette.PAPER.withAlpha(0.15f), 38, 40, 248, 12);
            canvas.fillBox(own.boosting ? Palette.PAPER : Palette.FLAME, 124 * own.boost - 86, 40, 248 * own.boost, 12);
        }
    }

    private static void drawScore(Canvas canvas, Match match) {
        int seconds = (int) Math.ceil(match.secondsLeft());
        String clock = String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
        boolean overtime = seconds == 0 && !match.over;
        canvas.fillBox(SHADE, 0, 675, 130, 50);
        canvas.text(Palette.PAPER, overtime ? "NEXT GOAL" : clock, 0, 675, overtime ? 17 : 30, CENTER);
        for (Team team : Team.values()) {
            int goals = team == Team.BLUE ? match.blueGoals : match.orangeGoals;
            canvas.fillBox(Palette.of(team), -100 * team.forward, 675, 70, 50);
            canvas.text(Palette.PAPER, "" + goals, -100 * team.forward, 675, 36, CENTER);
        }
    }

    private static void announce(Canvas canvas, Match match) {
        if (match.over) {
            Team winner = match.blueGoals > match.orangeGoals ? Team.BLUE : Team.ORANGE;
            banner(canvas, winner, winner + " WINS");
        } else if (match.isCheering()) {
            banner(canvas, match.lastScorer, match.lastScorer + " SCORES!");
        } else if (match.isCountingDown()) {
            write(canvas, Palette.PAPER, "" + match.count(), 0, 565, 120);
            write(
                    canvas,
                    Palette.PAPER,
                    "WASD  drive      Shift  boost      Space  jump      C  watch the ball",
                    0,
                    82,
                    18);
        } else if (match.world().tick() - match.kickoff.endTick() < 40) {
            write(canvas, Palette.FLAME, "GO!", 0, 565, 120);
        }
    }

    private static void banner(Canvas canvas, Team team, String text) {
        canvas.fillBox(Palette.of(team), 0, 565, 640, 90);
        write(canvas, Palette.PAPER, text, 0, 565, 58);
    }

    private static void write(Canvas canvas, Color color, String text, float x, float y, float size) {
        canvas.text(SHADE, text, x + size / 25, y - size / 18, size, CENTER);
        canvas.text(color, text, x, y, size, CENTER);
    }
}
