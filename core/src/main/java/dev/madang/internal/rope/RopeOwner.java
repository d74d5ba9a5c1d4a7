package dev.madang.internal.rope;

/** A world's catalog, as the readers and writers of its records see it. */
public interface RopeOwner {
    /** Returns the large values that the world's records may name. */
    RopeStore ropes();
}
