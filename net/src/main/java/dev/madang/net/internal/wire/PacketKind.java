package dev.madang.net.internal.wire;

/** The first three bits of every datagram and reliable message. */
@SuppressWarnings("EnumOrdinal") // The order is the wire format.
public enum PacketKind {
    HELLO,
    JOIN,
    WELCOME,
    STATE,
    INPUT,
    MESSAGE,
    /** Part of a longer reliable packet: a bit that marks the last, and from the second byte on, its bytes. */
    PIECE,
    RECEIPT;

    private static final PacketKind[] ALL = values();

    public BitWriter begin() {
        BitWriter out = new BitWriter();
        out.writeIndex(ordinal(), ALL.length);
        return out;
    }

    public static PacketKind read(BitReader in) {
        return ALL[in.readIndex(ALL.length)];
    }
}
