package dev.madang.net.internal.wire;

import dev.madang.internal.players.Person;

/**
 * A client's answer to a {@link Hello}.
 *
 * @param token that of the session which it wants to go on with, or {@link Token#NONE}
 * @param reliableCount how many reliable packets of that session have reached it
 * @param name the display name, or empty
 */
public record Join(long epoch, Token token, long reliableCount, IdentityProof proof, String name, String credentials) {
    public static final int MAX_CREDENTIALS = 8192;

    public BitWriter encode() {
        BitWriter out = PacketKind.JOIN.begin();
        out.writeUnsigned(epoch);
        token.write(out);
        out.writeUnsigned(reliableCount);
        proof.write(out);
        out.writeString(name);
        out.writeString(credentials);
        return out;
    }

    public static Join read(BitReader in) {
        Join join = new Join(
                in.readCounter(),
                Token.read(in),
                in.readCounter(),
                IdentityProof.read(in),
                in.readString(),
                in.readString());
        if (join.name.length() > Person.MAX_NAME_LENGTH) {
            throw new MalformedPacket("the name has more than " + Person.MAX_NAME_LENGTH + " characters");
        }
        if (join.credentials.length() > MAX_CREDENTIALS) {
            throw new MalformedPacket("the credentials have more than " + MAX_CREDENTIALS + " characters");
        }
        return join;
    }
}
