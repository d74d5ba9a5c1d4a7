package dev.madang.examples.delve;

import static dev.madang.abilities.Magnitude.custom;

import dev.madang.abilities.Ability;
import dev.madang.abilities.Effect;
import dev.madang.abilities.Tag;
import dev.madang.assets.Assets;
import dev.madang.assets.table.Default;
import dev.madang.assets.table.Row;
import dev.madang.assets.table.Table;
import dev.madang.math.Color;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import java.util.List;

/**
 * Something that a hero does to all that lies in a fan before it.
 *
 * @param level the hero's level from which it can be used
 * @param spread the fan's width in degrees
 */
record Skill(
        int level,
        float cooldown,
        float reach,
        float spread,
        @Default("0") float damage,
        @Default("0") float healing,
        boolean digs,
        Color color,
        int icon) {
    static final Table<Skill> TABLE =
            Table.read("skills", Skill.class, Assets.beside(Skill.class).file("skills.csv"));
    static final List<Row<Skill>> ROWS = List.copyOf(TABLE.rows());

    /** One for each of {@link #ROWS}. */
    static final List<Ability> ABILITIES = ROWS.stream().map(Skill::abilityOf).toList();

    private static Ability abilityOf(Row<Skill> row) {
        return Ability.named(row + ".use")
                .cooldown(Effect.lasting(
                                row + ".cooldown", custom(context -> row.get().cooldown()))
                        .grants(Tag.of("Cooldown." + row))
                        .build())
                .run(use -> use.avatar(Hero.class).perform(row))
                .build();
    }

    /** Tells whether the fan touches a circle at an offset from the hero. */
    boolean covers(Vec2 aim, Vec2 offset, float radius) {
        float off = Math.max(0, Math.abs(aim.signedAngleTo(offset)) - spread / 2);
        float beside = offset.length() * Maths.sin(Math.min(90, off));
        return offset.length() <= reach + radius && beside <= radius;
    }
}
