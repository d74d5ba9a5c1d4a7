package dev.madang.abilities.internal.effectfiles;

import dev.madang.abilities.Ability;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.Capture;
import dev.madang.abilities.Curve;
import dev.madang.abilities.Effect;
import dev.madang.abilities.EffectBuilder;
import dev.madang.abilities.EffectQuery;
import dev.madang.abilities.Execution;
import dev.madang.abilities.Formula;
import dev.madang.abilities.Magnitude;
import dev.madang.abilities.Operation;
import dev.madang.abilities.Stacking;
import dev.madang.abilities.Tag;
import dev.madang.abilities.TagQuery;
import dev.madang.abilities.TagTable;
import dev.madang.abilities.internal.definitions.CaptureData;
import dev.madang.abilities.internal.text.TextFile;
import dev.madang.state.Definition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns the {@code [[effect]]} tables of a TOML file into effects. */
public final class EffectFile {
    private static final int MAX_EFFECTS = 5_000;
    private static final int MAX_NESTING = 32;

    /** What reading a file needs of the API classes, beyond what a game may call. */
    public interface Access {
        EffectBuilder addExecution(EffectBuilder effect, Execution execution);

        Magnitude magnitudeOf(Formula formula);

        /** Returns the tag with a name in any case, after redirects; or null. */
        @Nullable
        Tag findTag(TagTable table, String name);
    }

    private final KnownDefinitions definitions;
    private final Access access;

    private EffectFile(KnownDefinitions definitions, Access access) {
        this.definitions = definitions;
        this.access = access;
    }

    public static List<Effect> read(TextFile file, List<Definition> known, Access access) {
        KnownDefinitions definitions = new KnownDefinitions(known, access);
        TomlValue root = TomlValue.parse(file).table("effect");
        if (root.all("effect").size() > MAX_EFFECTS) {
            throw root.error("it is over the limit of 5,000 effects; split it");
        }
        List<Effect> effects = new ArrayList<>();
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (TomlValue listed : root.all("effect")) {
            String name = listed.get("name").text();
            TomlValue table = new TomlValue(listed.file(), name, listed.node());
            if (!names.add(name)) {
                throw table.error("two effects have this name; rename one");
            }
            Effect effect = table.withLocation(() -> new EffectFile(definitions, access).effect(name, table));
            definitions.add(effect);
            effects.add(effect);
        }
        return List.copyOf(effects);
    }

    private Effect effect(String name, TomlValue table) {
        table.table(
                "name",
                "duration",
                "period",
                "also_on_application",
                "on_resume",
                "modifiers",
                "executions",
                "tags",
                "grants",
                "abilities",
                "cues",
                "requires",
                "active_while",
                "removed_when",
                "immune_to_sources",
                "immune_to",
                "removes",
                "cancels_abilities",
                "stacking");
        EffectBuilder effect = start(name, table.find("duration"));
        TomlValue period = table.find("period");
        if (period != null) {
            period.withLocation(() -> effect.every(period.number()));
        }
        if (table.flag("also_on_application")) {
            effect.alsoOnApplication();
        }
        if (table.find("on_resume") != null) {
            effect.onResume(table.choice("on_resume", Effect.Resume.KEEP_PHASE));
        }
        each(table, "modifiers", value -> modifier(effect, value));
        each(table, "executions", value -> access.addExecution(effect, definitions.get(Execution.class, value)));
        each(table, "tags", value -> effect.tagged(tag(value)));
        each(table, "grants", value -> effect.grants(tag(value)));
        each(
                table,
                "abilities",
                value -> effect.grants(
                        definitions.get(
                                Ability.class, value.table("ability", "revoke").get("ability")),
                        value.choice("revoke", Effect.Revoke.CANCEL)));
        each(table, "cues", value -> effect.cue(tag(value)));
        each(table, "requires", value -> effect.requires(query(value, 0)));
        each(table, "active_while", value -> effect.activeWhile(query(value, 0)));
        each(table, "removed_when", value -> effect.removedWhen(query(value, 0)));
        each(table, "immune_to_sources", value -> effect.immuneToSources(query(value, 0)));
        each(table, "immune_to", value -> effect.immuneTo(effectQuery(value)));
        each(table, "removes", value -> effect.removes(effectQuery(value)));
        each(table, "cancels_abilities", value -> {
            if (value.node().isBoolean()) {
                return value.node().booleanValue() ? effect.cancelsAbilities() : effect;
            }
            return effect.cancelsAbilities(query(value, 0));
        });
        TomlValue stacking = table.find("stacking");
        if (stacking != null) {
            stacking.withLocation(() -> effect.stacks(stacking(stacking)));
        }
        return effect.build();
    }

    private static void each(TomlValue table, String key, Function<TomlValue, EffectBuilder> option) {
        table.all(key).forEach(value -> value.withLocation(() -> option.apply(value)));
    }

    private EffectBuilder start(String name, @Nullable TomlValue duration) {
        if (duration == null || duration.node().asText().equalsIgnoreCase("instant")) {
            return Effect.instant(name);
        }
        if (duration.node().asText().equalsIgnoreCase("infinite")) {
            return Effect.infinite(name);
        }
        if (duration.node().isTextual()) {
            throw duration.error(
                    "expected seconds without quotes, \"instant\" or \"infinite\", but found " + duration.node());
        }
        return duration.withLocation(() -> duration.node().isObject()
                ? Effect.lasting(name, magnitude(duration))
                : Effect.lasting(name, duration.number()));
    }

    private EffectBuilder modifier(EffectBuilder effect, TomlValue table) {
        String operation = table.table("attribute", "add", "multiply", "divide", "compound", "add_final", "override")
                .oneOf("add", "multiply", "divide", "compound", "add_final", "override");
        return effect.modify(
                definitions.get(Attribute.class, table.get("attribute")),
                Operation.valueOf(operation.toUpperCase(Locale.ROOT)),
                magnitude(table.get(operation)));
    }

    private Magnitude magnitude(TomlValue value) {
        if (!value.node().isObject()) {
            return Magnitude.of(value.number());
        }
        String kind = value.oneOf("curve", "source", "target", "caller", "formula");
        if (!kind.equals("source") && !kind.equals("target")) {
            value.table(kind, "pre", "times", "post");
        }
        Magnitude magnitude = switch (kind) {
            case "curve" -> Magnitude.of(curve(value.get(kind)));
            case "caller" -> Magnitude.setByCaller(tag(value.get(kind)));
            case "formula" -> access.magnitudeOf(definitions.get(Formula.class, value.get(kind)));
            default -> capture(kind, value.table(kind, "read", "snapshot", "pre", "times", "post"));
        };
        magnitude = value.find("pre") == null
                ? magnitude
                : magnitude.plus(value.get("pre").number());
        magnitude = value.find("times") == null
                ? magnitude
                : magnitude.times(value.get("times").number());
        return value.find("post") == null
                ? magnitude
                : magnitude.plus(value.get("post").number());
    }

    private Capture capture(String whose, TomlValue table) {
        Attribute attribute = definitions.get(Attribute.class, table.get(whose));
        Capture current = whose.equals("source") ? Magnitude.source(attribute) : Magnitude.target(attribute);
        Capture capture = switch (table.choice("read", CaptureData.Reading.CURRENT)) {
            case CURRENT -> current;
            case BASE -> current.base();
            case BONUS -> current.bonus();
        };
        return table.flag("snapshot") ? capture.snapshot() : capture;
    }

    private static Curve curve(TomlValue points) {
        Curve curve = null;
        for (TomlValue point : points.items()) {
            List<TomlValue> pair = point.items();
            if (pair.size() != 2) {
                throw point.error("expected a point, as in [[1, 10], [5, 30]]");
            }
            Curve soFar = curve;
            float level = pair.get(0).number();
            float value = pair.get(1).number();
            curve = point.withLocation(() -> soFar == null ? Curve.from(level, value) : soFar.to(level, value));
        }
        if (curve == null) {
            throw points.error("a curve needs a point, as in [[1, 10], [5, 30]]");
        }
        return curve;
    }

    private TagQuery query(TomlValue value, int depth) {
        if (!value.node().isObject()) {
            return tag(value);
        }
        if (depth == MAX_NESTING) {
            throw value.error("queries are nested over the limit of " + MAX_NESTING + " deep");
        }
        String rule = value.table("any", "all", "none", "exactly").oneOf("any", "all", "none", "exactly");
        if (rule.equals("exactly")) {
            return TagQuery.exactly(tag(value.get(rule)));
        }
        TagQuery[] terms =
                value.all(rule).stream().map(term -> query(term, depth + 1)).toArray(TagQuery[]::new);
        return switch (rule) {
            case "any" -> TagQuery.any(terms);
            case "all" -> TagQuery.all(terms);
            default -> TagQuery.none(terms);
        };
    }

    private EffectQuery effectQuery(TomlValue table) {
        table.table("tagged", "granting", "modifying", "is");
        List<EffectQuery> parts = new ArrayList<>();
        table.all("tagged").forEach(value -> parts.add(EffectQuery.tagged(query(value, 0))));
        table.all("granting").forEach(value -> parts.add(EffectQuery.granting(query(value, 0))));
        table.all("modifying")
                .forEach(value -> parts.add(EffectQuery.modifying(definitions.get(Attribute.class, value))));
        table.all("is").forEach(value -> parts.add(EffectQuery.is(definitions.get(Effect.class, value))));
        return parts.stream()
                .reduce(EffectQuery::and)
                .orElseThrow(() -> table.error("it needs one of tagged, granting, modifying, is"));
    }

    private Stacking stacking(TomlValue table) {
        table.table("by", "limit", "duration", "keep_period", "expiry", "overflow", "overflow_effects");
        int limit = table.find("limit") == null ? 0 : table.get("limit").count();
        Stacking stacking = (table.choice("by", StackOwner.TARGET) == StackOwner.SOURCE
                        ? Stacking.bySource(limit)
                        : Stacking.byTarget(limit))
                .duration(table.choice("duration", Stacking.Duration.REFRESH))
                .expiry(table.choice("expiry", Stacking.Expiry.CLEAR))
                .overflow(
                        table.choice("overflow", Stacking.Overflow.REFRESH),
                        table.all("overflow_effects").stream()
                                .map(value -> definitions.get(Effect.class, value))
                                .toArray(Effect[]::new));
        return table.flag("keep_period") ? stacking.keepPeriod() : stacking;
    }

    private Tag tag(TomlValue value) {
        return definitions.get(Tag.class, value);
    }

    private enum StackOwner {
        SOURCE,
        TARGET
    }
}
