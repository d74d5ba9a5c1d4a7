package dev.madang.abilities.internal.effectfiles;

import dev.madang.abilities.Effect;
import dev.madang.abilities.Tag;
import dev.madang.abilities.TagTable;
import dev.madang.internal.NameSuggestions;
import dev.madang.state.Definition;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The definitions that a file may name. */
final class KnownDefinitions {
    private final Set<Definition> known = new LinkedHashSet<>();

    private final EffectFile.Access access;

    KnownDefinitions(List<Definition> definitions, EffectFile.Access access) {
        this.access = access;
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
            Definition candidate =
                    each instanceof TagTable table && kind == Tag.class ? access.findTag(table, name) : each;
            if (candidate != null && kind.isInstance(candidate)) {
                String spelled = candidate instanceof Tag tag ? tag.text() : candidate.toString();
                if (each instanceof TagTable || spelled.equalsIgnoreCase(name)) {
                    return kind.cast(candidate);
                }
                names.add(spelled);
            }
        }
        throw value.error("there is no " + kind.getSimpleName().toLowerCase(Locale.ROOT) + " \"" + name + "\""
                + (kind == Effect.class ? " above this one; " : "; ")
                + NameSuggestions.suggest(name, names, "pass it to EffectTable.read"));
    }
}
