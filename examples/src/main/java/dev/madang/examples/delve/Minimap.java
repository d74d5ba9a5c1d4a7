package dev.madang.examples.delve;

import dev.madang.desktop.Canvas;
import dev.madang.desktop.graphics.PixelTexture;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import dev.madang.state.Grid;
import dev.madang.world.World;

/** The chart as a picture, with a pixel for each cell. */
final class Minimap {
    private final PixelTexture picture = new PixelTexture(Dungeon.SIDE, Dungeon.SIDE).setPixelated(true);
    private long revision = -1;

    /** Repaints the cells that have changed, and tells of each that is known. */
    void follow(Chart chart, Grid.CellVisitor known) {
        Grid.CellVisitor paint = (x, y) -> {
            Chart.Mark mark = chart.marks.get(x, y);
            picture.set(x, Dungeon.SIDE - 1 - y, colorOf(mark));
            if (mark != Chart.Mark.UNKNOWN) {
                known.visit(x, y);
            }
        };
        if (revision < 0 || !chart.marks.forEachChangeSince(revision, paint)) {
            for (int cell = 0; cell < Dungeon.SIDE * Dungeon.SIDE; cell++) {
                paint.visit(cell % Dungeon.SIDE, cell / Dungeon.SIDE);
            }
        }
        revision = chart.marks.revision();
    }

    /** Draws it in a square that has its bottom left at the canvas's origin. */
    void draw(Canvas canvas, float side, World world) {
        canvas.scale(side / Dungeon.SIDE);
        canvas.sprite(picture.sprite(), Dungeon.SIDE / 2f, Dungeon.SIDE / 2f, Dungeon.SIDE, Dungeon.SIDE);
        for (Hero hero : world.all(Hero.class)) {
            if (hero.player() instanceof Delver delver) {
                Vec2 at = hero.transform().xy();
                canvas.fillBox(Art.colorOf(delver.number()), at.x(), at.y(), 3, 3);
            }
        }
    }

    private static Color colorOf(Chart.Mark mark) {
        return switch (mark) {
            case UNKNOWN -> Color.hex(0x0D0A12);
            case OPEN -> Color.hex(0x7A6753);
            case ROCK -> Color.hex(0x4A4257);
            case ORE -> Art.GOLD;
            case STAIRS -> Color.hex(0x7FE3F0);
        };
    }
}
