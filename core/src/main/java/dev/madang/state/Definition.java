package dev.madang.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something immutable that state refers to by name, such as a sequence or a prefab. It may hold code, which state
 * cannot. Keep each in a {@code static final} field: that is where the engine finds it, on every peer and after a load.
 */
public abstract class Definition {
    private final Name name;

    /** The name must be unique in the game, and stay the same for saves to load. */
    protected Definition(String name) {
        this.name = Name.of(name);
    }

    /** Returns the name by which peers and files know this. */
    public final Name name() {
        return name;
    }

    /** Returns a hash of what client and server must agree on. A client whose hash differs is refused. */
    public int fingerprint() {
        return 0;
    }

    /**
     * Returns the definitions that this one holds. The engine finds them through it, so they need no field of their own.
     * One that follows a file may gain members, each with a new name, but never loses or changes one.
     */
    public List<? extends Definition> members() {
        return List.of();
    }

    /** Returns the one of its members that stands for a name in an older file, which no definition has now; or null. */
    public @Nullable Definition successorOf(String formerName) {
        return null;
    }

    @Override
    public String toString() {
        return name.toString();
    }
}
