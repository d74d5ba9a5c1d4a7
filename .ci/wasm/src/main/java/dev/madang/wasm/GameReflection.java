package dev.madang.wasm;

import java.util.Set;
import org.teavm.extension.spi.reflection.SimpleReflectionPolicy;

/** Keeps what the engine reaches by reflection: the game's classes, their codecs, and the records in their fields. */
public final class GameReflection extends SimpleReflectionPolicy {
    /** Holds the names of the classes, with spaces between them. */
    static final String CLASSES_PROPERTY = "madang.classes";

    @Override
    protected void setup() {
        Set<String> names = Set.of(environment().property(CLASSES_PROPERTY).split(" "));
        selectClasses(type -> names.contains(type.name())).reflectableMembers(member -> true);
        selectClasses(extending(Record.class)).reflectableFields(INSTANCE);
    }
}
