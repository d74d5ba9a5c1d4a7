package dev.madang.internal.rope;

/** A range of one rope's elements, and the range that stands in its place in another. Either may be empty. */
public record Hunk(int oldFrom, int oldTo, int newFrom, int newTo) {
    public int oldCount() {
        return oldTo - oldFrom;
    }

    public int newCount() {
        return newTo - newFrom;
    }
}
