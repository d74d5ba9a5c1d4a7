package dev.madang.internal.rope;

import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A sequence of encoded elements. Immutable: an edit gives a rope that shares all that it left alone. */
public final class Rope {
    /** A value of more words than this is worth a rope. Below it, copying the words is faster than sharing them. */
    public static final int LARGE = 512;

    private static final int LEAF_WORDS = 32;

    final Branch root;

    /** How many levels of branches there are, from 1. */
    final int height;

    final Lineage lineage;

    /** What a store knows this by, or 0. */
    int handle;

    private final long words;

    /** The lineage's count of the words that it had allocated when this was made. */
    final long allocated;

    /** What all the versions of one value have in common. */
    static final class Lineage {
        final StateType element;

        /** The words of each element, or 0 if that varies. */
        final int width;

        long allocated;

        /** How many of those a store has been told of. */
        long accounted;

        /** The version that {@link #rejoined} builds the next one on. */
        @Nullable
        Rope trunk;

        /** The version that was last rounded for the wire, and what that gave. */
        @Nullable
        Rope unrounded;

        @Nullable
        Rope rounded;

        float roundingStep;

        Lineage(StateType element) {
            this.element = element;
            width = element.fixedWords();
        }
    }

    /** A place in the words that an edit puts in. */
    private static final class Source {
        final int[] words;
        int at;

        /** How many more words the rope has than before. */
        long growth;

        Source(int[] words, int at) {
            this.words = words;
            this.at = at;
        }
    }

    private Rope(Lineage lineage, Branch root, int height, long words) {
        this.lineage = lineage;
        this.root = root;
        this.height = height;
        this.words = words;
        allocated = lineage.allocated;
    }

    /** Makes a rope of the elements that begin at an index. */
    public static Rope of(StateType element, int count, int[] words, int start) {
        return new Rope(new Lineage(element), new Branch(new Object[0], new int[0]), 1, 0)
                .splice(0, 0, count, words, start);
    }

    public StateType element() {
        return lineage.element;
    }

    public int count() {
        return root.count();
    }

    /** Returns how many words its elements take. */
    public long words() {
        return words;
    }

    /** Writes the words of a range of elements. */
    public void copyTo(StateWriter out, int from, int to) {
        copy(root, from, to, out);
    }

    public int[] toArray(int from, int to) {
        StateWriter out = new StateWriter();
        copyTo(out, from, to);
        return out.toArray();
    }

    /** Replaces some elements with as many others. It returns this if they are the same. */
    public Rope overwrite(int from, int count, int[] source, int start) {
        Source words = new Source(source, start);
        Branch changed = count == 0 ? root : overwrite(root, from, from + count, words);
        return changed == root ? this : new Rope(lineage, changed, height, this.words + words.growth);
    }

    /** Replaces a range of elements with any number of others. */
    public Rope splice(int from, int to, int count, int[] source, int start) {
        if (to - from == count) {
            return overwrite(from, count, source, start);
        }
        Source words = new Source(source, start);
        Branch.Builder level = new Branch.Builder();
        if (root.children.length == 0) {
            spliceLeaf(new int[0], 0, 0, 0, count, words, level);
        } else {
            spliceChildren(root, from, to, count, words, level);
        }
        int levels = level.size() == 0 ? 1 : height;
        for (; level.size() > Branch.MOST_CHILDREN; levels++) {
            Branch.Builder above = new Branch.Builder();
            level.groupInto(above);
            level = above;
        }
        Branch top = level.build();
        for (; levels > 1 && top.children.length == 1; levels--) {
            top = (Branch) top.children[0];
        }
        return new Rope(lineage, top, levels, this.words + words.growth);
    }

    /** Returns a rope of other elements, which shares what it can with this. It reads them all. */
    public Rope replaceAll(int count, int[] source, int start) {
        if (count == count()) {
            return overwrite(0, count, source, start);
        }
        int[] old = toArray(0, count());
        int common = Math.min(count, count());
        int equal = 0;
        for (int at = 0; equal < common; equal++) {
            int end = element().skip(old, at);
            if (start + end > source.length || !Arrays.equals(old, at, end, source, start + at, start + end)) {
                break;
            }
            at = end;
        }
        // One insertion or removal is likeliest, and would be at the first difference.
        return splice(equal, equal + count() - common, count - common, source, skip(source, start, equal))
                .overwrite(0, count, source, start);
    }

    /**
     * Returns the same elements as an edit of the version that this last gave. A client makes each version from an older
     * baseline, so without this it would grow several lines of versions, which share less and less although they are alike.
     */
    public Rope rejoined() {
        Rope result = lineage.trunk == null ? this : lineage.trunk;
        for (Hunk hunk : RopeDiff.between(result, this)) {
            int[] elements = toArray(hunk.newFrom(), hunk.newTo());
            result = result.splice(hunk.newFrom(), hunk.newFrom() + hunk.oldCount(), hunk.newCount(), elements, 0);
        }
        lineage.trunk = result;
        return result;
    }

    private void copy(Branch branch, int from, int to, StateWriter out) {
        for (int i = branch.childAt(from); i < branch.ends.length && branch.start(i) < to; i++) {
            int first = Math.max(0, from - branch.start(i));
            int end = Math.min(to, branch.ends[i]) - branch.start(i);
            if (branch.children[i] instanceof int[] leaf) {
                int at = skip(leaf, 0, first);
                out.writeWords(leaf, at, to >= branch.ends[i] ? leaf.length : skip(leaf, at, end - first));
            } else {
                copy((Branch) branch.children[i], first, end, out);
            }
        }
    }

    private Branch overwrite(Branch branch, int from, int to, Source source) {
        Object[] children = branch.children;
        for (int i = branch.childAt(from); i < children.length && branch.start(i) < to; i++) {
            int first = Math.max(0, from - branch.start(i));
            int end = Math.min(to, branch.ends[i]) - branch.start(i);
            Object child = children[i] instanceof int[] leaf
                    ? overwrite(leaf, first, end, source)
                    : overwrite((Branch) children[i], first, end, source);
            if (child != children[i]) {
                if (children == branch.children) {
                    children = Arrays.copyOf(children, children.length);
                    lineage.allocated += children.length + 10L;
                }
                children[i] = child;
            }
        }
        return children == branch.children ? branch : new Branch(children, branch.ends);
    }

    private int[] overwrite(int[] leaf, int from, int to, Source source) {
        int start = skip(leaf, 0, from);
        int end = skip(leaf, start, to - from);
        int sourceStart = source.at;
        source.at = skip(source.words, sourceStart, to - from);
        return Arrays.equals(leaf, start, end, source.words, sourceStart, source.at)
                ? leaf
                : joined(leaf, start, end, source, sourceStart);
    }

    /** Adds what a branch's children become. The new elements go into the first child that the range meets. */
    private void spliceChildren(Branch branch, int from, int to, int count, Source source, Branch.Builder out) {
        int first = branch.childAt(from);
        lineage.allocated += 2L * branch.children.length + 14;
        for (int i = 0; i < branch.children.length; i++) {
            int start = branch.start(i);
            int size = branch.ends[i] - start;
            int cutFrom = Math.max(0, from - start);
            int cutTo = Math.min(size, to - start);
            int added = i == first ? count : 0;
            if (i != first && cutFrom >= cutTo) {
                out.addChild(branch, i);
            } else if (branch.children[i] instanceof int[] leaf) {
                spliceLeaf(leaf, size, cutFrom, cutTo, added, source, out);
            } else {
                Branch.Builder below = new Branch.Builder();
                spliceChildren((Branch) branch.children[i], cutFrom, cutTo, added, source, below);
                below.groupInto(out);
            }
        }
    }

    private void spliceLeaf(int[] leaf, int size, int from, int to, int count, Source source, Branch.Builder out) {
        int start = skip(leaf, 0, from);
        int sourceStart = source.at;
        source.at = skip(source.words, sourceStart, count);
        int[] all = joined(leaf, start, skip(leaf, start, to - from), source, sourceStart);
        int at = 0;
        for (int left = size - (to - from) + count; left > 0; ) {
            // The last leaf may be half as long again, so that an insertion leaves no crumb behind.
            int limit = all.length - at <= LEAF_WORDS * 3 / 2 ? all.length + 1 : at + LEAF_WORDS;
            int end = at;
            int taken = 0;
            for (; taken < left && end < limit; taken++) {
                end = skip(all, end, 1);
            }
            out.add(at == 0 && end == all.length ? all : Arrays.copyOfRange(all, at, end), taken);
            at = end;
            left -= taken;
        }
    }

    /** Returns a leaf's words with a range replaced by those that the source has just passed. */
    private int[] joined(int[] leaf, int start, int end, Source source, int sourceStart) {
        int added = source.at - sourceStart;
        int[] all = new int[leaf.length - (end - start) + added];
        System.arraycopy(leaf, 0, all, 0, start);
        System.arraycopy(source.words, sourceStart, all, start, added);
        System.arraycopy(leaf, end, all, start + added, leaf.length - end);
        source.growth += added - (end - start);
        lineage.allocated += all.length + 4L;
        return all;
    }

    private int skip(int[] source, int start, int elements) {
        if (lineage.width > 0) {
            return start + elements * lineage.width;
        }
        int at = start;
        for (int i = 0; i < elements; i++) {
            at = lineage.element.skip(source, at);
        }
        return at;
    }
}
