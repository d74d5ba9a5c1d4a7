package dev.madang.net.wire;

/** A client's answer to a {@link Hello}. */
public record Join(long epoch, Token token, String credentials) {
    public static final int MAX_CREDENTIALS = 8192;

    public BitWriter encode() {
        BitWriter out = PacketKind.JOIN.begin();
        out.writeUnsigned(epoch);
        token.write(out);
        out.writeString(credentials);
        return out;
    }

    public static Join read(BitReader in) {
        Join join = new Join(in.readCounter(), Token.read(in), in.readString());
        if (join.credentials.length() > MAX_CREDENTIALS) {
            throw new MalformedPacket("the credentials have more than " + MAX_CREDENTIALS + " characters");
        }
        return join;
    }
}
