package dev.madang.internal.rope;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds where two ropes may differ, in a time that follows the nodes which they do not share. */
public final class RopeDiff {
    private final List<Hunk> hunks = new ArrayList<>();

    private RopeDiff() {}

    /** Returns, in order, the ranges outside which the two are the same. A range is made of whole leaves. */
    public static List<Hunk> between(Rope old, Rope now) {
        RopeDiff diff = new RopeDiff();
        if (old != now) {
            int height = Math.max(old.height, now.height);
            diff.compare(raised(old, height), 0, raised(now, height), 0, height);
        }
        return diff.hunks;
    }

    /** Tells whether the two have the same elements, whatever they share. */
    public static boolean same(Rope a, Rope b) {
        if (a.count() != b.count() || a.words() != b.words()) {
            return false;
        }
        return inPlace(a, b).stream()
                .allMatch(hunk -> Arrays.equals(
                        a.toArray(hunk.oldFrom(), hunk.oldTo()), b.toArray(hunk.newFrom(), hunk.newTo())));
    }

    /** Returns, for two ropes of one length, the ranges outside which each index has the same element in both. */
    public static List<Hunk> inPlace(Rope old, Rope now) {
        List<Hunk> ranges = new ArrayList<>();
        int from = -1;
        for (Hunk hunk : between(old, now)) {
            from = from < 0 ? hunk.oldFrom() : from;
            // A shared stretch says nothing while it lies at other places in the two.
            if (hunk.oldTo() == hunk.newTo()) {
                ranges.add(new Hunk(from, hunk.oldTo(), from, hunk.newTo()));
                from = -1;
            }
        }
        return ranges;
    }

    private static Branch raised(Rope rope, int height) {
        Branch top = rope.root;
        for (int level = rope.height; level < height; level++) {
            top = new Branch(new Object[] {top}, new int[] {top.count()});
        }
        return top;
    }

    /** Shared children keep their order, so what lies between two of them is compared on the level below. */
    private void compare(Branch old, int oldOffset, Branch now, int newOffset, int height) {
        Object2IntOpenHashMap<Object> placesInOld = null;
        int i = 0;
        int j = 0;
        while (i < old.children.length || j < now.children.length) {
            if (isShared(old, i, now, j)) {
                i++;
                j++;
                continue;
            }
            int oldEnd = i + 1;
            int newEnd = j + 1;
            if (!isShared(old, oldEnd, now, newEnd)
                    && (oldEnd != old.children.length || newEnd != now.children.length)) {
                placesInOld = placesInOld == null ? placesOf(old) : placesInOld;
                newEnd = j;
                while (newEnd < now.children.length && placesInOld.getInt(now.children[newEnd]) < i) {
                    newEnd++;
                }
                oldEnd = newEnd < now.children.length ? placesInOld.getInt(now.children[newEnd]) : old.children.length;
            }
            int oldFrom = oldOffset + old.start(i);
            int newFrom = newOffset + now.start(j);
            if (height == 1 || oldEnd == i || newEnd == j) {
                hunks.add(new Hunk(oldFrom, oldOffset + old.start(oldEnd), newFrom, newOffset + now.start(newEnd)));
            } else {
                compare(childrenOf(old, i, oldEnd), oldFrom, childrenOf(now, j, newEnd), newFrom, height - 1);
            }
            i = oldEnd;
            j = newEnd;
        }
    }

    private static boolean isShared(Branch old, int i, Branch now, int j) {
        return i < old.children.length && j < now.children.length && old.children[i] == now.children[j];
    }

    /** Neither a branch nor an array is equal to any but itself. */
    private static Object2IntOpenHashMap<Object> placesOf(Branch branch) {
        Object2IntOpenHashMap<Object> places = new Object2IntOpenHashMap<>(branch.children.length);
        places.defaultReturnValue(-1);
        for (int i = 0; i < branch.children.length; i++) {
            places.put(branch.children[i], i);
        }
        return places;
    }

    /** Returns one branch with the children of a range of siblings. */
    private static Branch childrenOf(Branch parent, int from, int to) {
        if (to - from == 1) {
            return (Branch) parent.children[from];
        }
        Branch.Builder all = new Branch.Builder();
        for (int i = from; i < to; i++) {
            Branch sibling = (Branch) parent.children[i];
            for (int child = 0; child < sibling.children.length; child++) {
                all.addChild(sibling, child);
            }
        }
        return all.build();
    }
}
