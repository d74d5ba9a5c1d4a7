package dev.madang.examples.spellbook;

import static dev.madang.abilities.Magnitude.custom;
import static dev.madang.abilities.Magnitude.setByCaller;
import static dev.madang.abilities.Operation.ADD;

import dev.madang.abilities.Ability;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.AttributeSet;
import dev.madang.abilities.Effect;
import dev.madang.abilities.Tag;
import dev.madang.assets.AssetFile;
import dev.madang.assets.Assets;
import dev.madang.assets.table.Default;
import dev.madang.assets.table.Row;
import dev.madang.assets.table.Table;
import java.util.List;

/** Abilities whose numbers are in a table. The manual quotes it. */
final class Spells {
    record Spell(float damage, float cooldown, @Default("0") int cost, Effect effect, AssetFile icon, List<Tag> cues) {
        Spell {
            if (cooldown <= 0) {
                throw new IllegalArgumentException("give a cooldown above 0");
            }
        }
    }

    static final Table<Spell> SPELLS =
            Table.read("spells", Spell.class, Assets.beside(Spells.class).file("spells.csv"));

    static final Attribute HEALTH = Attribute.of("health", 100);
    static final Attribute MANA = Attribute.of("mana", 50);
    static final AttributeSet STATS = AttributeSet.of("stats", HEALTH, MANA);
    static final Tag FLAMES = Tag.of("Cue.Flames");

    static final Tag DAMAGE = Tag.of("Data.Damage");
    static final Effect HARM = Effect.instant("harm")
            .modify(HEALTH, ADD, setByCaller(DAMAGE).times(-1))
            .build();
    static final Ability FIREBALL = cast(SPELLS.row("fireball"));

    private Spells() {}

    static Ability cast(Row<Spell> spell) {
        return Ability.named(spell + ".cast")
                .cost(Effect.instant(spell + ".cost")
                        .modify(MANA, ADD, custom(context -> -spell.get().cost()))
                        .build())
                .cooldown(Effect.lasting(
                                spell + ".cooldown",
                                custom(context -> spell.get().cooldown()))
                        .grants(Tag.of("Cooldown." + spell))
                        .build())
                .run(cast -> cast.owner()
                        .apply(cast.spec(spell.get().effect())
                                .with(DAMAGE, spell.get().damage())))
                .build();
    }
}
