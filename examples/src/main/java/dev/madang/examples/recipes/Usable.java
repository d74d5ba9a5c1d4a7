package dev.madang.examples.recipes;

/** An actor that a player can walk up to and use. */
interface Usable {
    /** Runs on the server only. */
    void use(Guest guest);
}
