package dev.madang.examples.delve;

import dev.madang.assets.table.Row;

/** A line of the party's log. It holds facts and not a sentence, so that each player reads it in their own language. */
sealed interface Line {
    /** Who a line is about. The number picks the colour. */
    record Who(String name, int number) {}

    record Said(Who who, String text) implements Line {}

    record Found(Who who, Row<Item> item) implements Line {}

    record Rose(Who who, int level) implements Line {}

    record Fell(Who who) implements Line {}

    Who who();
}
