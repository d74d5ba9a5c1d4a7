package dev.madang.net.wire;

import dev.madang.engine.Catalog;
import dev.madang.engine.UserError;

/** The server's first words: what it plays, and with which classes. */
public record Hello(String rules, int tickRate, ClassTable classes) {
    public BitWriter encode() {
        BitWriter out = PacketKind.HELLO.begin();
        out.writeUnsigned(Protocol.VERSION);
        out.writeString(rules);
        out.writeUnsigned(tickRate - 1L);
        classes.writeTable(out);
        return out;
    }

    /** Throws a {@link UserError} if this build cannot play with that server. */
    public static Hello read(BitReader in, String ownRules, Catalog catalog) {
        long version = in.readUnsigned();
        if (version != Protocol.VERSION) {
            throw new UserError("the server speaks protocol " + version + " and this client " + Protocol.VERSION
                    + "; run the same version of Madang on both");
        }
        String rules = in.readString();
        if (!rules.equals(ownRules)) {
            throw new UserError(
                    "the server plays " + rules + " and this client " + ownRules + "; start the same game on both");
        }
        return new Hello(rules, (int) in.readUnsigned(999) + 1, ClassTable.readTable(in, catalog));
    }
}
