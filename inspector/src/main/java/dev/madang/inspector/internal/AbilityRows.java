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
        section(
                rows.texts.get("inspector.attributes"),
                system.attributes(),
                attribute -> fillAttribute(system, attribute, editable));
        section(
                rows.texts.get("inspector.abilities"),
                system.abilities(),
                ability -> rows.fixed(ability.toString(), stateOf(system, ability)));
        section(
                rows.texts.get("inspector.tags"),
                system.tags().tags(),
                tag -> rows.ui.label(describe(tag, system.explicitCount(tag))));
        section(
                rows.texts.get("inspector.effects"),
                system.effects(),
                each -> rows.fixed(each.effect().toString(), describe(each, system.world())));
    }

    private <T> void section(String name, List<T> items, Consumer<T> row) {
        rows.heading(
                items.isEmpty()
                        ? rows.texts.get("inspector.section.empty", name)
                        : items.size() > MOST_ROWS
                                ? rows.texts.get("inspector.section.first", name, items.size())
                                : name);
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
            String operation = rows.texts.get(
                    "inspector.operation." + term.operation().name().toLowerCase(Locale.ROOT));
            String change = operation + " " + ValueText.number(term.magnitude());
            rows.fixed("· " + term.effect(), term.counts() ? change : rows.texts.get("inspector.uncounted", change));
        }
        if (value.result() != value.base()) {
            rows.fixed(rows.texts.get("inspector.now"), ValueText.number(value.result()));
        }
    }

    private String stateOf(AbilitySystem system, Ability ability) {
        float cooldown = system.cooldownLeft(ability);
        return system.isActive(ability)
                ? rows.texts.get("inspector.active")
                : cooldown > 0 ? rows.texts.get("inspector.cooldown", cooldown) : rows.texts.get("inspector.idle");
    }

    private static String describe(Tag tag, int count) {
        return tag.text() + (count > 1 ? " × " + count : "");
    }

    private String describe(ActiveEffect effect, World world) {
        float left = effect.secondsLeft(world);
        return (Float.isFinite(left) ? rows.texts.get("inspector.left", left) : rows.texts.get("inspector.infinite"))
                + (effect.stacks() > 1 ? ", " + rows.texts.get("inspector.stacks", effect.stacks()) : "")
                + (effect.suspended() ? ", " + rows.texts.get("inspector.suspended") : "");
    }
}
