package dev.madang.inspector.internal;

import dev.madang.abilities.Ability;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.ActiveEffect;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.Explanation;
import dev.madang.abilities.Tag;
import dev.madang.world.World;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** An ability system's attributes, tags, effects and abilities. */
final class AbilityRows {
    private record Base(long actorId, Attribute attribute) {}

    private static final int MOST_ROWS = 100;

    private final Rows rows;
    private final WorldEditor editor;

    AbilityRows(Rows rows, WorldEditor editor) {
        this.rows = rows;
        this.editor = editor;
    }

    void fill(AbilitySystem system, boolean editable) {
        section("Attributes", system.attributes(), attribute -> fillAttribute(system, attribute, editable));
        section("Abilities", system.abilities(), ability -> rows.fixed(ability.toString(), stateOf(system, ability)));
        section("Tags", system.tags().tags(), tag -> rows.ui.label(describe(tag, system.explicitCount(tag))));
        section(
                "Effects",
                system.effects(),
                each -> rows.fixed(each.effect().toString(), describe(each, system.world())));
    }

    private <T> void section(String name, List<T> items, Consumer<T> row) {
        rows.heading(
                name + (items.isEmpty() ? ": none" : items.size() > MOST_ROWS ? ": the first of " + items.size() : ""));
        items.stream().limit(MOST_ROWS).forEach(row);
    }

    private void fillAttribute(AbilitySystem system, Attribute attribute, boolean editable) {
        Explanation value = system.explain(attribute);
        long id = system.actor().id();
        String base = ValueText.number(value.base());
        if (editable) {
            rows.editable(
                    new Base(id, attribute),
                    attribute.toString(),
                    base,
                    typed -> editor.edit(
                            id,
                            (simulation, actor) -> actor.component(AbilitySystem.class)
                                    .setBase(attribute, ValueText.readFloat(typed))));
        } else {
            rows.fixed(attribute.toString(), base);
        }
        for (Explanation.Term term : value.terms()) {
            String operation = term.operation().name().toLowerCase(Locale.ROOT).replace('_', ' ');
            rows.fixed(
                    "· " + term.effect(),
                    operation + " " + ValueText.number(term.magnitude()) + (term.counts() ? "" : ", not counted"));
        }
        if (value.result() != value.base()) {
            rows.fixed("· now", ValueText.number(value.result()));
        }
    }

    private static String stateOf(AbilitySystem system, Ability ability) {
        float cooldown = system.cooldownLeft(ability);
        return system.isActive(ability) ? "active" : cooldown > 0 ? "cooling down, " + seconds(cooldown) : "idle";
    }

    private static String describe(Tag tag, int count) {
        return tag.text() + (count > 1 ? " × " + count : "");
    }

    private static String describe(ActiveEffect effect, World world) {
        float left = effect.secondsLeft(world);
        return (Float.isFinite(left) ? seconds(left) + " left" : "infinite")
                + (effect.stacks() > 1 ? ", " + effect.stacks() + " stacks" : "")
                + (effect.suspended() ? ", suspended" : "");
    }

    private static String seconds(float seconds) {
        return String.format(Locale.ROOT, "%.1f s", seconds);
    }
}
