package dev.madang.assets.tiled;

import dev.madang.assets.AssetFile;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gathers a map's pieces, and joins upright boxes that make a larger one: along rows first, so that floors are whole. */
final class Solids {
    /** Its sides are whole multiples of {@link Piece#THINNEST}, so that those of neighbours are equal. */
    private record Box(long left, long bottom, long right, long top) {
        Box mirrored() {
            return new Box(/* left= */ bottom, /* bottom= */ left, /* right= */ top, /* top= */ right);
        }
    }

    private static final Comparator<Box> BY_ROW =
            Comparator.comparingLong(Box::bottom).thenComparingLong(Box::top).thenComparingLong(Box::left);

    private final List<Piece> others = new ArrayList<>();
    private final Limit colliders;
    private final Limit unmerged;
    private List<Box> boxes = new ArrayList<>();

    Solids(AssetFile map) {
        colliders = new Limit(map, Pieces.MAX_COLLIDERS, "colliders");
        unmerged = new Limit(map, 1 << 24, "solid shapes before merging");
    }

    /** Adds pieces, moved by (x, y). */
    void add(List<Piece> pieces, double x, double y) {
        unmerged.spend(pieces.size());
        for (Piece piece : pieces) {
            double placeX = x + piece.place().x();
            double placeY = y + piece.place().y();
            if (piece.isUprightBox()) {
                Vec2 half = piece.size().times(0.5f);
                boxes.add(new Box(
                        steps(placeX - half.x()),
                        steps(placeY - half.y()),
                        steps(placeX + half.x()),
                        steps(placeY + half.y())));
            } else {
                others.add(
                        new Piece(piece.form(), new Vec2((float) placeX, (float) placeY), piece.size(), piece.angle()));
            }
        }
        if (boxes.size() + others.size() > 4 * Pieces.MAX_COLLIDERS) {
            merge();
        }
    }

    List<Piece> merged() {
        merge();
        List<Piece> all = new ArrayList<>();
        for (Box box : boxes) {
            Vec2 center = units(box.left + box.right, box.bottom + box.top).times(0.5f);
            all.add(new Piece(Piece.Form.BOX, center, units(box.right - box.left, box.top - box.bottom), 0));
        }
        all.addAll(others);
        return all.stream().filter(Piece::hasArea).toList();
    }

    private void merge() {
        boxes = joinRowsAndMirror(joinRowsAndMirror(boxes));
        colliders.check((long) boxes.size() + others.size());
    }

    private static List<Box> joinRowsAndMirror(List<Box> boxes) {
        boxes.sort(BY_ROW);
        List<Box> joined = new ArrayList<>();
        for (int next = 0; next < boxes.size(); ) {
            Box first = boxes.get(next++);
            long right = first.right;
            for (; next < boxes.size(); next++) {
                Box box = boxes.get(next);
                if (box.bottom != first.bottom || box.top != first.top || box.left > right + 1) {
                    break;
                }
                right = Math.max(right, box.right);
            }
            joined.add(new Box(first.left, first.bottom, right, first.top).mirrored());
        }
        return joined;
    }

    private static long steps(double units) {
        return Math.round(units / Piece.THINNEST);
    }

    private static Vec2 units(long x, long y) {
        return new Vec2((float) x, (float) y).times(Piece.THINNEST);
    }
}
