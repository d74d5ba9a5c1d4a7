package dev.madang.desktop.settings;

/**
 * A record of the game's own that lasts from one run to the next. {@link Settings#stored} declares one. Use it from a
 * sketch's {@code start} or the views' {@code beginMatch} or first frame on; a constructor runs before {@code --profile}
 * is known, and gets an {@link IllegalStateException}. It belongs to this machine, so the rules must not read it. Main
 * thread only.
 *
 * @param <T> the record
 */
public interface Stored<T extends Record> {
    /** Returns the record. A field that the file does not have has its default. */
    T get();

    /**
     * Replaces the record. The fields that have changed reach the disk within a second, or as the game ends, so this may be
     * called in every frame.
     */
    void set(T value);

    /** Goes back to the defaults, and takes the record's fields out of the file. */
    void reset();
}
