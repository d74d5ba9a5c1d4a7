package dev.madang.internal.registry;

/** Why the engine looks at a class. The annotation processor writes these names into the registry. */
public enum Role {
    /** A concrete actor or component. */
    STATE,
    /** Concrete game rules. */
    RULES,
    /** It keeps definitions in static fields. */
    DEFINITIONS,
    /** Some of those definitions are prefabs. */
    PREFABS,
    /** It keeps files in static fields. */
    ASSETS
}
