package dev.madang.examples.arena;

import static dev.madang.desktop.Align.CENTER;
import static dev.madang.desktop.Align.LEFT;
import static dev.madang.desktop.Align.RIGHT;
import static dev.madang.examples.arena.Palette.PAPER;

import dev.madang.math.Color;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The teams' kills and the clock, and the table of all players. */
final class Scoreboard {
    private static final float TOP = Overlay.HEIGHT - 36;
    private static final float COLUMN = 420;
    private static final float ROW = 30;

    private Scoreboard() {}

    static void drawScore(Overlay overlay, Round round) {
        float middle = overlay.width() / 2;
        int seconds = (int) Math.ceil(round.clock.secondsLeft(round.world()));
        overlay.plate(Palette.SHADE, middle, TOP, 250, 44);
        overlay.write(
                PAPER, String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60), middle, TOP, 18, CENTER);
        for (Team team : Team.values()) {
            float x = middle + (team == Team.TIGERS ? -88 : 88);
            overlay.plate(Palette.of(team), x, TOP, 64, 34);
            overlay.canvas()
                    .text(
                            Palette.INK,
                            "" + (team == Team.TIGERS ? round.tigerKills : round.rabbitKills),
                            x,
                            TOP,
                            24,
                            CENTER);
        }
    }

    static void drawTable(Overlay overlay, Round round) {
        float middle = overlay.width() / 2;
        Team leader = round.leader();
        String title = !round.over
                ? "Round " + round.number + ": first to " + Round.KILLS_TO_WIN
                : leader == null ? "A draw" : "The " + leader.title + " win!";
        float height = 140 + ROW * Math.max(round.size(Team.TIGERS), round.size(Team.RABBITS));
        overlay.plate(Palette.INK.withAlpha(0.88f), middle, 585 - height / 2, 2 * COLUMN + 90, height);
        overlay.write(round.over && leader != null ? Palette.of(leader) : PAPER, title, middle, 545, 30, CENTER);
        for (Team team : Team.values()) {
            float left = team == Team.TIGERS ? middle - COLUMN - 18 : middle + 18;
            float y = 485;
            drawRow(overlay, Palette.of(team), left, y, team.title, List.of("Level", "Gold", "Kills", "Deaths"));
            overlay.bar(Palette.of(team), 1, left, y - 16, COLUMN, 2);
            for (Warrior each : round.players().stream()
                    .filter(warrior -> warrior.team == team)
                    .sorted(Comparator.comparingInt(warrior -> -warrior.kills))
                    .toList()) {
                y -= ROW;
                List<Integer> figures =
                        List.of(each.level(), (int) each.abilities.get(Stats.GOLD), each.kills, each.deaths);
                drawRow(
                        overlay,
                        each.isLocallyOwned() ? Palette.GOLD : PAPER,
                        left,
                        y - 6,
                        each.name() + (each.isBot() ? " (bot)" : each.isConnected() ? "" : " (away)"),
                        figures);
            }
        }
    }

    private static void drawRow(Overlay overlay, Color color, float left, float y, String name, List<?> figures) {
        overlay.write(color, name, left, y, 16, LEFT);
        for (int i = 0; i < figures.size(); i++) {
            overlay.write(
                    color, figures.get(i).toString(), left + COLUMN - 68 * (figures.size() - 1 - i), y, 14, RIGHT);
        }
    }
}
