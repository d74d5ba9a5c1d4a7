package dev.madang.abilities;

import dev.madang.UserError;
import dev.madang.abilities.internal.definitions.Fingerprint;
import dev.madang.abilities.internal.effectfiles.EffectFile;
import dev.madang.abilities.internal.text.TextFile;
import dev.madang.internal.NameSuggestions;
import dev.madang.state.Definition;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Effects that are read from a TOML file, so that their numbers can be tuned without compiling. In a {@code static
 * final} field, it declares them all. Immutable.
 *
 * <pre>{@code
 * static final EffectTable TABLE = EffectTable.read("table", EffectFileTest.class.getResource("effects.toml"), KNOWN);
 * }</pre>
 */
public final class EffectTable extends Definition {
    private final String label;
    private final List<Effect> effects;

    private EffectTable(String name, TextFile file, Definition... known) {
        super(name);
        label = file.label();
        effects = EffectFile.read(file, List.of(known), new FileAccess());
    }

    /**
     * Reads a file of up to 4 MB and 5,000 effects, now.
     *
     * @param known the tags, tag tables, attributes, attribute sets, abilities, executions, formulas and other effects
     *     that it may name
     * @throws UserError for a mistake, as one line that names the file, the key and the cause
     */
    public static EffectTable read(String name, Path file, Definition... known) {
        return new EffectTable(name, TextFile.at(file), known);
    }

    /** Reads a resource in the same way. */
    public static EffectTable read(String name, URL resource, Definition... known) {
        return new EffectTable(name, TextFile.at(resource), known);
    }

    /** Returns the effect with a name in any case. For an unknown one it throws, and suggests the nearest. */
    public Effect get(String name) {
        return effects.stream()
                .filter(effect -> effect.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new UserError(label + ": there is no effect \"" + name + "\"; "
                        + NameSuggestions.suggest(
                                name, effects.stream().map(Effect::toString).toList(), "it has none")));
    }

    /** Returns the effects, in the order of the file. */
    @Override
    public List<Effect> members() {
        return effects;
    }

    @Override
    public int fingerprint() {
        return new Fingerprint().add(effects).hash();
    }

    private static final class FileAccess implements EffectFile.Access {
        @Override
        public EffectBuilder addExecution(EffectBuilder effect, Execution execution) {
            return execution.addTo(effect);
        }

        @Override
        public Magnitude magnitudeOf(Formula formula) {
            return formula.magnitude();
        }

        @Override
        public @Nullable Tag findTag(TagTable table, String name) {
            return table.tree.find(name);
        }
    }
}
