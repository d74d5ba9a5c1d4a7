package dev.madang.inspector.internal;

import dev.madang.desktop.settings.Texts;
import java.util.List;

/** Why an edit was not made, in a form that can be put in the player's language. */
final class Refusal extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String key;
    private final transient List<Object> arguments;

    Refusal(String key, Object... arguments) {
        super(key);
        this.key = key;
        this.arguments = List.of(arguments);
    }

    String explain(Texts texts) {
        return texts.get(key, arguments.toArray());
    }
}
