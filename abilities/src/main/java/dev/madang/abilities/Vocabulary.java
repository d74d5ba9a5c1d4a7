package dev.madang.abilities;

import dev.madang.state.Definition;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The definitions that a file may name. */
final class Vocabulary {
    private final Set<Definition> known = new LinkedHashSet<>();

    Vocabulary(List<Definition> definitions) {
        definitions.forEach(this::add);
    }

    void add(Definition definition) {
        if (known.add(definition)) {
            definition.members().forEach(this::add);
        }
    }

    <D extends Definition> D get(Class<D> kind, TomlValue value) {
        String name = value.text();
        List<String> names = new ArrayList<>();
        for (Definition each : known) {
            Definition candidate = each instanceof TagTable table && kind == Tag.class ? table.find(name) : each;
            if (candidate != null && kind.isInstance(candidate)) {
                String spelled = candidate instanceof Tag tag ? tag.text() : candidate.toString();
                if (each instanceof TagTable || spelled.equalsIgnoreCase(name)) {
                    return kind.cast(candidate);
                }
                names.add(spelled);
            }
        }
        throw value.mistake("there is no " + kind.getSimpleName().toLowerCase(Locale.ROOT) + " \"" + name + "\""
                + (kind == Effect.class ? " above this one; " : "; ")
                + Spelling.suggest(name, names, "pass it to EffectTable.read"));
    }
}
