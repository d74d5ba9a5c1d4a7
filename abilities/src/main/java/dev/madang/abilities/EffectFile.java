package dev.madang.abilities;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns the {@code [[effect]]} tables of a TOML file into effects. */
final class EffectFile {
    private static final int MAX_EFFECTS = 5_000;
    private static final int MAX_NESTING = 32;

    private final Vocabulary vocabulary;

    private EffectFile(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    static List<Effect> read(TextFile file, Vocabulary vocabulary) {
        TomlValue root = TomlValue.parse(file).table("effect");
        if (root.all("effect").size() > MAX_EFFECTS) {
            throw root.mistake("it is over the limit of 5,000 effects; split it");
        }
        List<Effect> effects = new ArrayList<>();
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (TomlValue listed : root.all("effect")) {
            String name = listed.get("name").text();
            TomlValue table = new TomlValue(listed.file(), name, listed.node());
            if (!names.add(name)) {
                throw table.mistake("two effects have this name; rename one");
            }
            Effect effect = table.blame(() -> new EffectFile(vocabulary).effect(name, table));
            vocabulary.add(effect);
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
            period.blame(() -> effect.every(period.number()));
        }
        if (table.flag("also_on_application")) {
            effect.alsoOnApplication();
        }
        if (table.find("on_resume") != null) {
            effect.onResume(table.choice("on_resume", Effect.Resume.KEEP_PHASE));
        }
        each(table, "modifiers", value -> modifier(effect, value));
        each(
                table,
                "executions",
                value -> vocabulary.get(Execution.class, value).addTo(effect));
        each(table, "tags", value -> effect.tagged(tag(value)));
        each(table, "grants", value -> effect.grants(tag(value)));
        each(
                table,
                "abilities",
                value -> effect.grants(
                        vocabulary.get(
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
            stacking.blame(() -> effect.stacks(stacking(stacking)));
        }
        return effect.build();
    }

    private static void each(TomlValue table, String key, Function<TomlValue, EffectBuilder> option) {
        table.all(key).forEach(value -> value.blame(() -> option.apply(value)));
    }

    private EffectBuilder start(String name, @Nullable TomlValue duration) {
        if (duration == null || duration.node().asText().equalsIgnoreCase("instant")) {
            return Effect.instant(name);
        }
        if (duration.node().asText().equalsIgnoreCase("infinite")) {
            return Effect.infinite(name);
        }
        if (duration.node().isTextual()) {
            throw duration.mistake(
                    "expected seconds without quotes, \"instant\" or \"infinite\", but found " + duration.node());
        }
        return duration.blame(() -> duration.node().isObject()
                ? Effect.lasting(name, magnitude(duration))
                : Effect.lasting(name, duration.number()));
    }

    private EffectBuilder modifier(EffectBuilder effect, TomlValue table) {
        String operation = table.table("attribute", "add", "multiply", "divide", "compound", "add_final", "override")
                .oneOf("add", "multiply", "divide", "compound", "add_final", "override");
        return effect.modify(
                vocabulary.get(Attribute.class, table.get("attribute")),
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
            case "formula" -> vocabulary.get(Formula.class, value.get(kind)).magnitude();
            default ->
                new Capture(
                        vocabulary.get(
                                Attribute.class,
                                value.table(kind, "read", "snapshot", "pre", "times", "post")
                                        .get(kind)),
                        kind.equals("source"),
                        value.choice("read", Capture.Reading.CURRENT),
                        value.flag("snapshot"));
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

    private static Curve curve(TomlValue points) {
        Curve curve = null;
        for (TomlValue point : points.items()) {
            List<TomlValue> pair = point.items();
            if (pair.size() != 2) {
                throw point.mistake("expected a point, as in [[1, 10], [5, 30]]");
            }
            Curve soFar = curve;
            float level = pair.get(0).number();
            float value = pair.get(1).number();
            curve = point.blame(() -> soFar == null ? Curve.from(level, value) : soFar.to(level, value));
        }
        if (curve == null) {
            throw points.mistake("a curve needs a point, as in [[1, 10], [5, 30]]");
        }
        return curve;
    }

    private TagQuery query(TomlValue value, int depth) {
        if (!value.node().isObject()) {
            return tag(value);
        }
        if (depth == MAX_NESTING) {
            throw value.mistake("queries are nested over the limit of " + MAX_NESTING + " deep");
        }
        String rule = value.table("any", "all", "none", "exactly").oneOf("any", "all", "none", "exactly");
        return rule.equals("exactly")
                ? TagQuery.exactly(tag(value.get(rule)))
                : new TagGroup(
                        TagGroup.Rule.valueOf(rule.toUpperCase(Locale.ROOT)),
                        value.all(rule).stream()
                                .map(term -> query(term, depth + 1))
                                .toList());
    }

    private EffectQuery effectQuery(TomlValue table) {
        table.table("tagged", "granting", "modifying", "is");
        List<EffectQuery> parts = new ArrayList<>();
        table.all("tagged").forEach(value -> parts.add(EffectQuery.tagged(query(value, 0))));
        table.all("granting").forEach(value -> parts.add(EffectQuery.granting(query(value, 0))));
        table.all("modifying")
                .forEach(value -> parts.add(EffectQuery.modifying(vocabulary.get(Attribute.class, value))));
        table.all("is").forEach(value -> parts.add(EffectQuery.is(vocabulary.get(Effect.class, value))));
        return parts.stream()
                .reduce(EffectQuery::and)
                .orElseThrow(() -> table.mistake("it needs one of tagged, granting, modifying, is"));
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
                                .map(value -> vocabulary.get(Effect.class, value))
                                .toArray(Effect[]::new));
        return table.flag("keep_period") ? stacking.keepPeriod() : stacking;
    }

    private Tag tag(TomlValue value) {
        return vocabulary.get(Tag.class, value);
    }

    private enum StackOwner {
        SOURCE,
        TARGET
    }
}
