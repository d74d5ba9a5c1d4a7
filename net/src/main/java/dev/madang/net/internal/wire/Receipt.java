package dev.madang.net.internal.wire;

/**
 * How many of a client's reliable packets the server has. As a datagram it lets the client forget those. On the stream it
 * answers a {@link Join} that goes on with a session.
 */
public record Receipt(long reliableCount) {
    public BitWriter encode() {
        BitWriter out = PacketKind.RECEIPT.begin();
        out.writeUnsigned(reliableCount);
        return out;
    }

    public static Receipt read(BitReader in) {
        return new Receipt(in.readCounter());
    }
}
