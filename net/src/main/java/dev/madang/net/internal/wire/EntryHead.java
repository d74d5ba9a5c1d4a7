package dev.madang.net.internal.wire;

/**
 * What a packet says of an actor before its payload. Times count snapshots.
 *
 * @param age how long before the packet the version began, or the actor went
 * @param baseGap how long before that the baseline last held
 * @param earlierGap how long before that an earlier baseline last held, or 0 for none
 */
@SuppressWarnings("EnumOrdinal") // The order of the kinds is the wire format.
public record EntryHead(Kind kind, int age, int baseGap, int earlierGap) {
    public enum Kind {
        DELTA,
        WHOLE,
        /** Despawned, or out of the client's interest. */
        GONE,
        /** A {@link TransferChunk}, which comes only on the reliable stream. */
        CHUNK
    }

    public static final EntryHead WHOLE = new EntryHead(Kind.WHOLE, 0, 0, 0);

    public static final EntryHead CHUNK = new EntryHead(Kind.CHUNK, 0, 0, 0);

    private static final Kind[] KINDS = Kind.values();

    /** Returns its code, which has under 64 bits. One set bit stands in for that if the packet's last head is the same. */
    public BitWriter encode() {
        BitWriter out = new BitWriter();
        out.writeBit(false);
        out.writeGolomb(kind.ordinal(), 0);
        if (kind == Kind.DELTA || kind == Kind.GONE) {
            out.writeGolomb(age, 0);
        }
        if (kind == Kind.DELTA) {
            out.writeGolomb(baseGap - 1L, 0);
            out.writeGolomb(earlierGap, 0);
        }
        return out;
    }

    public static EntryHead read(BitReader in, EntryHead previous) {
        if (in.readBit()) {
            return previous;
        }
        return switch (KINDS[small(in, KINDS.length - 1)]) {
            case WHOLE -> WHOLE;
            case CHUNK -> CHUNK;
            case GONE -> new EntryHead(Kind.GONE, small(in, Protocol.WINDOW), 0, 0);
            case DELTA ->
                new EntryHead(
                        Kind.DELTA,
                        small(in, Protocol.WINDOW),
                        small(in, Protocol.WINDOW) + 1,
                        small(in, Protocol.WINDOW));
        };
    }

    private static int small(BitReader in, int max) {
        long value = in.readGolomb(0);
        if (value > max) {
            throw new MalformedPacket("an entry's head is out of range");
        }
        return (int) value;
    }
}
