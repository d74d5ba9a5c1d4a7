package dev.madang.net.wire;

/** How one actor stands in a packet of state. */
@SuppressWarnings("EnumOrdinal") // The order is the wire format.
public enum EntryKind {
    /** A difference from a baseline as old as that of the last difference in the packet. */
    DELTA,
    /** The baseline's age, then a difference. */
    DELTA_WITH_AGE,
    /** The viewer, then the whole view. */
    WHOLE,
    /** The actor is gone, once the client has run as many reliable messages as follow. */
    GONE;

    private static final EntryKind[] ALL = values();

    public void write(BitWriter out) {
        out.writeIndex(ordinal(), ALL.length);
    }

    public static EntryKind read(BitReader in) {
        return ALL[in.readIndex(ALL.length)];
    }
}
