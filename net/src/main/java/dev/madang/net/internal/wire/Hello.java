package dev.madang.net.internal.wire;

import dev.madang.UserError;
import dev.madang.internal.registry.Catalog;
import dev.madang.state.Definition;
import dev.madang.state.Name;
import java.util.List;

/**
 * The server's first words: what it plays, and with which classes. It says them again for each new level.
 *
 * @param epoch counts the levels
 * @param frame that in which this level began; earlier packets are of the last
 * @param challenge what the client signs to prove its identity
 */
public record Hello(String rules, int tickRate, long epoch, long frame, Token challenge, ClassTable classes) {
    public Hello with(Token ownChallenge) {
        return new Hello(rules, tickRate, epoch, frame, ownChallenge, classes);
    }

    public BitWriter encode() {
        BitWriter out = PacketKind.HELLO.begin();
        out.writeUnsigned(Protocol.VERSION);
        out.writeString(rules);
        out.writeUnsigned(tickRate - 1L);
        out.writeUnsigned(epoch);
        out.writeUnsigned(frame);
        challenge.write(out);
        classes.writeTable(out);
        List<Definition> definitions = classes.catalog().definitions();
        out.writeUnsigned(definitions.size());
        for (Definition definition : definitions) {
            out.writeString(definition.toString());
            out.writeSigned(definition.fingerprint());
        }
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
        Hello hello = new Hello(
                rules,
                (int) in.readUnsigned(999) + 1,
                in.readCounter(),
                in.readCounter(),
                Token.read(in),
                ClassTable.readTable(in, catalog));
        for (int left = in.readCount(); left > 0; left--) {
            String name = in.readString();
            Definition own = catalog.definition(Name.hashOf(name));
            if (own == null) {
                throw new UserError(
                        "the server defines \"" + name + "\", which this client lacks; run the same build on both");
            }
            if (own.fingerprint() != in.readSigned()) {
                throw new UserError(
                        "the server and this client define \"" + name + "\" differently; run the same build on both");
            }
        }
        return hello;
    }
}
