package dev.madang.abilities;

/** Who gets a system's active effects. Everyone gets its tags, cues and attributes, and only the owner its abilities. */
public enum Replication {
    /** Every client that has the actor gets them, as for showing an enemy's buffs with their timers. */
    FULL,
    /** Only the owner gets them. This is the default. */
    MIXED,
    /** Nobody gets them, so nobody can predict them. It is an error on an actor that a person owns. */
    MINIMAL
}
