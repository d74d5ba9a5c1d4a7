package dev.madang.internal.storage;

/** A wrong checksum, as a bad disk or a power cut leaves. What comes before it in the file is sound. */
public final class ChecksumError extends FileProblem {
    private final long position;

    ChecksumError(long position) {
        super("it is damaged (a wrong checksum at byte " + position + "); use another copy");
        this.position = position;
    }

    /** Returns where in the file the damaged block begins. */
    public long position() {
        return position;
    }
}
