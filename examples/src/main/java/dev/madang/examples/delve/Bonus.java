package dev.madang.examples.delve;

import dev.madang.abilities.Attribute;
import dev.madang.assets.Assets;
import dev.madang.assets.table.Table;

/** A lasting rise of an attribute, from a worn item or from a boon. */
record Bonus(Attribute attribute, float amount) {
    static final Table<Bonus> BOONS =
            Table.read("boons", Bonus.class, Assets.beside(Bonus.class).file("boons.toml"));

    Bonus {
        if (!Stats.RAISED.contains(attribute)) {
            throw new IllegalArgumentException("a bonus can raise only " + Stats.RAISED);
        }
    }
}
