package dev.madang.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A piece of text that compares as quickly as an integer. Keep one in a constant, and hot code touches no string. Case
 * matters. It can be state. Immutable, and safe on any thread.
 */
public final class Name {
    /** It only grows, and what it holds depends on no world. */
    private static final Map<Integer, Name> INTERNED = Collections.synchronizedMap(new LinkedHashMap<>());

    private final String text;
    private final int hash;

    private Name(String text) {
        this.text = text;
        hash = hashOf(text);
    }

    /** Returns the one name with this text, and throws if another text has the same hash. */
    public static Name of(String text) {
        Name name = new Name(text);
        Name interned = INTERNED.computeIfAbsent(name.hash, unused -> name);
        if (!interned.text.equals(text)) {
            throw new IllegalArgumentException(
                    "The names \"" + interned + "\" and \"" + text + "\" have the same hash; change one of them");
        }
        return interned;
    }

    /** Returns a name for text from a file or a peer. It equals the interned one, but takes up no lasting memory. */
    public static Name lookUp(String text) {
        Name name = new Name(text);
        Name interned = INTERNED.get(name.hash);
        return name.equals(interned) && interned != null ? interned : name;
    }

    /** Returns the CRC-32 of a text's UTF-8, which is also what Unity's {@code Animator.StringToHash} gives. */
    public static int hashOf(String text) {
        CRC32 crc = new CRC32();
        crc.update(text.getBytes(UTF_8));
        return (int) crc.getValue();
    }

    /** Returns the hash of the text, which is the same in every run. */
    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this || (other instanceof Name name && name.hash == hash && name.text.equals(text));
    }

    @Override
    public String toString() {
        return text;
    }
}
