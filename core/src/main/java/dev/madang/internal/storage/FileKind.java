package dev.madang.internal.storage;

/** The two formats. Each has its own version, which rises when an older reader could not read it. */
public enum FileKind {
    SAVE("MADANGSV", 2, "save", 128L << 20),
    REPLAY("MADANGRP", 2, "replay", 16L << 30);

    static final int MAGIC_BYTES = 8;
    static final int HEADER_BYTES = MAGIC_BYTES + Integer.BYTES;

    final String magic;
    final int version;
    final String noun;
    final long maxBytes;

    FileKind(String magic, int version, String noun, long maxBytes) {
        this.magic = magic;
        this.version = version;
        this.noun = noun;
        this.maxBytes = maxBytes;
    }
}
