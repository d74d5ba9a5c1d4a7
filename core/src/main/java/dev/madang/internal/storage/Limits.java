package dev.madang.internal.storage;

/** The most that a file may hold. Writers and readers both keep to these. */
public final class Limits {
    public static final int BLOCKS = 1_000_000;
    public static final int BLOCK_BYTES = 64 << 20;
    /** How many times its stored size a block may inflate to, which keeps memory in proportion to the file. */
    public static final int INFLATION = 100;

    public static final int STEPS_PER_BLOCK = 1000;
    public static final int SCHEMA_BYTES = 4 << 20;
    public static final int NESTING = 64;
    public static final int BUILT_IN_COMPONENTS = 4096;
    public static final int ACTORS = 1_000_000;
    public static final int STATE_WORDS = 32 << 20;

    private Limits() {}
}
