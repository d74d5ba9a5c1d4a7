package dev.madang.internal.registry;

import dev.madang.state.Definition;
import java.util.List;

/** A definition whose values come from a file that names other definitions, and that may be read again during play. */
public interface Reloadable {
    /** Hands it all the game's definitions, once they exist. It throws if its file has a mistake. */
    void link(List<Definition> definitions);

    /** Returns a count that rises whenever its values change. Any thread. */
    int reloads();
}
