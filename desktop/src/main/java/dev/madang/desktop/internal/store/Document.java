package dev.madang.desktop.internal.store;

import java.util.List;

/** What could be understood of a stored file. */
public interface Document {
    /** The version of the formats that this engine reads and writes. */
    int VERSION = 1;

    int version();

    /** Says what had to be left out. */
    List<String> faults();

    /** Returns the file's next content, without what was left out. */
    String text();
}
