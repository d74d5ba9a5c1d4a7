package dev.madang.net.internal.wire;

/** Tells a client which player it is, and how it can come back. */
public record Welcome(long playerId, Token token, int reconnectSeconds) {
    public BitWriter encode() {
        BitWriter out = PacketKind.WELCOME.begin();
        out.writeUnsigned(playerId);
        token.write(out);
        out.writeUnsigned(reconnectSeconds);
        return out;
    }

    public static Welcome read(BitReader in) {
        return new Welcome(in.readUnsigned(), Token.read(in), (int) in.readUnsigned(Integer.MAX_VALUE));
    }
}
