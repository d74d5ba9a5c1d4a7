package dev.madang.assets.internal.level;

import dev.madang.assets.AssetFile;
import dev.madang.assets.internal.tiled.MapBudget;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gathers the solid shapes of a map, and joins upright boxes that make a larger one: along rows first, so that floors are whole. */
public final class SolidMerger {
    /** Its sides are whole multiples of {@link SolidShape#MIN_THICKNESS}, so that those of neighbours are equal. */
    private record Box(long left, long bottom, long right, long top) {
        Box mirrored() {
            return new Box(/* left= */ bottom, /* bottom= */ left, /* right= */ top, /* top= */ right);
        }
    }

    private static final Comparator<Box> BY_ROW =
            Comparator.comparingLong(Box::bottom).thenComparingLong(Box::top).thenComparingLong(Box::left);

    private final List<SolidShape> others = new ArrayList<>();
    private final MapBudget colliders;
    private final MapBudget unmerged;
    private List<Box> boxes = new ArrayList<>();

    /** Each of these has a top of its own, so they are joined along rows alone. */
    private List<Box> platforms = new ArrayList<>();

    public SolidMerger(AssetFile map) {
        colliders = new MapBudget(map, ShapeDecomposer.MAX_COLLIDERS, "colliders");
        unmerged = new MapBudget(map, 1 << 24, "solid shapes before merging");
    }

    /** Adds shapes, moved by (x, y). */
    public void add(List<SolidShape> shapes, double x, double y) {
        unmerged.spend(shapes.size());
        for (SolidShape solid : shapes) {
            double placeX = x + solid.position().x();
            double placeY = y + solid.position().y();
            if (solid.isUprightBox()) {
                Vec2 half = solid.size().times(0.5f);
                (solid.oneWay() ? platforms : boxes)
                        .add(new Box(
                                steps(placeX - half.x()),
                                steps(placeY - half.y()),
                                steps(placeX + half.x()),
                                steps(placeY + half.y())));
            } else {
                others.add(new SolidShape(
                        solid.form(),
                        new Vec2((float) placeX, (float) placeY),
                        solid.size(),
                        solid.angle(),
                        solid.oneWay()));
            }
        }
        if (boxes.size() + platforms.size() + others.size() > 4 * ShapeDecomposer.MAX_COLLIDERS) {
            merge();
        }
    }

    public List<SolidShape> merged() {
        merge();
        List<SolidShape> all = new ArrayList<>();
        boxes.forEach(box -> all.add(shapeOf(box, false)));
        platforms.forEach(box -> all.add(shapeOf(box, true)));
        all.addAll(others);
        return all.stream().filter(SolidShape::hasArea).toList();
    }

    private void merge() {
        boxes = joinRowsAndMirror(joinRowsAndMirror(boxes));
        platforms = joinRowsAndMirror(platforms);
        platforms.replaceAll(Box::mirrored);
        colliders.check((long) boxes.size() + platforms.size() + others.size());
    }

    private static SolidShape shapeOf(Box box, boolean oneWay) {
        Vec2 center = units(box.left + box.right, box.bottom + box.top).times(0.5f);
        return new SolidShape(
                SolidShape.Form.BOX, center, units(box.right - box.left, box.top - box.bottom), 0, oneWay);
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
        return Math.round(units / SolidShape.MIN_THICKNESS);
    }

    private static Vec2 units(long x, long y) {
        return new Vec2((float) x, (float) y).times(SolidShape.MIN_THICKNESS);
    }
}
