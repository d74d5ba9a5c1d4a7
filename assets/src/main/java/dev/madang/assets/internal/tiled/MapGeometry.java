package dev.madang.assets.internal.tiled;

import dev.madang.assets.tiled.CellLayout;
import dev.madang.assets.tiled.CellLayout.Form;
import dev.madang.math.Vec2;

/** A map's orientation, as the place of its cells and of Tiled's pixels in the world. */
record MapGeometry(CellLayout layout, PixelSpace pixels, boolean isHexagonal) {
    /** {@code left} and {@code bottom} are Tiled's numbers for the cell that becomes (0, 0). */
    static MapGeometry of(Element map, float perUnit, long left, long bottom, int columns, int rows) {
        String orientation = map.choice("orientation", "orthogonal", "isometric", "staggered", "hexagonal");
        int width = map.atLeast(1, "tilewidth");
        int height = map.atLeast(1, "tileheight");
        Vec2 cell = new Vec2((float) (width / (double) perUnit), (float) (height / (double) perUnit));
        if (orientation.equals("orthogonal")) {
            return new MapGeometry(
                    new CellLayout(Form.ORTHOGONAL, columns, rows, cell, 0, 0),
                    new PixelSpace(perUnit, (double) left * width, (bottom + 1.0) * height, null),
                    false);
        }
        if (orientation.equals("isometric")) {
            PixelSpace.Slant slant =
                    new PixelSpace.Slant((double) width / height, map.atLeast(0, "height") * (width / 2.0));
            return new MapGeometry(
                    new CellLayout(Form.ISOMETRIC, columns, rows, cell, 0, 0),
                    new PixelSpace(
                            perUnit,
                            slant.originX() + (left - bottom - 1) * (width / 2.0),
                            (left + columns + bottom + 1) * (height / 2.0),
                            slant),
                    false);
        }
        return staggered(map, perUnit, left, bottom, columns, rows, orientation.equals("hexagonal"));
    }

    /** Tiled rounds a staggered cell's sides down to even numbers of pixels. */
    private static MapGeometry staggered(
            Element map, float perUnit, long left, long bottom, int columns, int rows, boolean hexagonal) {
        int width = map.atLeast(2, "tilewidth") & ~1;
        int height = map.atLeast(2, "tileheight") & ~1;
        boolean byRows = map.choice("staggeraxis", "y", "x").equals("y");
        int shiftedInTiled = map.choice("staggerindex", "odd", "even").equals("odd") ? 1 : 0;
        int length = byRows ? height : width;
        int side = hexagonal ? map.atLeast(0, "hexsidelength") : 0;
        if (side > length) {
            throw map.error("\"hexsidelength\" is " + side + ", which is longer than a tile's " + length + " pixels");
        }
        int step = (length - side) / 2 + side;
        PixelSpace pixels = byRows
                ? new PixelSpace(perUnit, (double) left * width, (double) bottom * step + height, null)
                : new PixelSpace(perUnit, (double) left * step, (bottom + 1.5) * height, null);
        CellLayout layout = new CellLayout(
                byRows ? Form.STAGGERED_ROWS : Form.STAGGERED_COLUMNS,
                columns,
                rows,
                pixels.size(width, height),
                step / perUnit,
                (int) ((byRows ? bottom : left) + shiftedInTiled) & 1);
        return new MapGeometry(layout, pixels, hexagonal);
    }
}
