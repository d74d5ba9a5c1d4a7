package dev.madang.examples.delve;

import dev.madang.assets.Assets;
import dev.madang.assets.table.Default;
import dev.madang.assets.table.Row;
import dev.madang.assets.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * A kind of loot.
 *
 * @param stack how many fit in a slot
 * @param worn null if it cannot be worn
 */
record Item(
        int icon,
        @Default("1") int stack,
        @Default("0") float healing,
        @Nullable Bonus worn) {
    static final Table<Item> TABLE =
            Table.read("items", Item.class, Assets.beside(Item.class).file("items.toml"));
    static final Row<Item> COIN = TABLE.row("coin");
}
