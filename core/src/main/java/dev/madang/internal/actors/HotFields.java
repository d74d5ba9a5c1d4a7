package dev.madang.internal.actors;

import dev.madang.internal.codec.RopeSlots;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.record.Records;
import dev.madang.world.Actor;
import org.jspecify.annotations.Nullable;

/**
 * The fields of an {@link ActorEntry} that every tick and capture reads. A JVM lays out a superclass's fields first, so here
 * they share a cache line, where among the others they would be spread over three.
 */
public abstract sealed class HotFields extends Part permits ActorEntry {
    static final ComponentEntry[] NO_COMPONENTS = {};

    public final Actor actor;

    @Nullable
    Kernel kernel;

    /** Sorted by key, and replaced on change too, with {@link ActorEntry#setComponents}. */
    public ComponentEntry[] components = NO_COMPONENTS;

    public Life life = Life.NEW;

    /** Its place in the index, or -1 if it is in no world. */
    public int slot = -1;

    public boolean inTickList;

    /** Whether it has had a subsystem or a child, which a move concerns. */
    public boolean movesMatter;

    public boolean touched;

    public boolean predictedHere;

    public boolean hasChangeCallbacks;

    public long id;

    public int[] record = Records.NONE;

    /** Where the engine's own fields end in the record; 0 if any but the transform may have changed since. */
    public int headerEnd;

    /** Null unless it has had a large value. */
    public @Nullable RopeSlots ropeSlots;

    /** Whether it or a component has a transient field that may hold another actor. */
    public boolean keepsReferences;

    HotFields(Actor actor) {
        this.actor = actor;
    }
}
