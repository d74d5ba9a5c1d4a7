package dev.madang.examples.recipes;

/** What a player can carry. */
enum Item {
    KEY,
    COIN
}
