package dev.madang.examples.delve;

import dev.madang.assets.Assets;
import dev.madang.assets.table.Row;
import dev.madang.assets.table.Table;
import java.util.Collections;
import java.util.List;

/**
 * A kind of monster. Its key is also its tag in the sprite sheet.
 *
 * @param depth the first floor that has it
 * @param weight how common it is
 * @param luck the chance that it leaves one of its drops
 */
record Species(
        int depth,
        int weight,
        float health,
        float speed,
        float bite,
        int experience,
        float luck,
        List<Row<Item>> drops) {
    static final Table<Species> TABLE =
            Table.read("monsters", Species.class, Assets.beside(Species.class).file("monsters.csv"));

    /** Returns those of a floor, each as often as its weight says. */
    static List<Row<Species>> livingAt(int depth) {
        return TABLE.rows().stream()
                .filter(row -> row.get().depth() <= depth)
                .flatMap(row -> Collections.nCopies(row.get().weight(), row).stream())
                .toList();
    }
}
