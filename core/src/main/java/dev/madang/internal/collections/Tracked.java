package dev.madang.internal.collections;

import static java.util.Objects.requireNonNull;

import dev.madang.internal.rope.Rope;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Elements in order, which can say how they have been edited since they were last the same as a rope. */
public abstract class Tracked<E> {
    /** Puts an element, or none, in the place of some. */
    public record Edit<E>(int index, int removed, @Nullable E added) {}

    /** Puts elements in the place of a range. Its indexes are those from before any of the replacements made with it. */
    public record Replacement<E>(int from, int to, List<E> elements) {}

    /** The version that the edits start from, or null if none are being noted. */
    private @Nullable Rope base;

    private List<Edit<E>> edits = List.of();

    /** Which actor captured this last, and when. One collection may be in two fields, and a restore must then part them. */
    private @Nullable Object capturedBy;

    private long capturedIn;

    private boolean shared;

    /** Decodes the elements of a large value when they are first needed, since a callback's old value seldom is. */
    private @Nullable Supplier<List<E>> undecoded;

    public abstract int size();

    public abstract void forEach(Consumer<? super E> action);

    /** Makes replacements, which are in order and apart, and notes none of them. */
    abstract void replace(List<Replacement<E>> replacements);

    /** Notes nothing either. */
    abstract void reset(List<E> elements);

    public final @Nullable Rope base() {
        return base;
    }

    public final List<Edit<E>> edits() {
        return edits;
    }

    /** Says that the elements are now the same as a rope, or given null, that edits are not to be noted. */
    public final void setBase(@Nullable Rope rope) {
        base = rope;
        if (!edits.isEmpty()) {
            edits.clear();
        }
    }

    /** {@code pass} counts that actor's captures. */
    public final void noteCapture(Object actor, long pass) {
        shared |= capturedBy != null && (capturedBy != actor || capturedIn == pass);
        capturedBy = actor;
        capturedIn = pass;
    }

    public final boolean isShared() {
        return shared;
    }

    /** Goes from the base, with no edits since, to another version. */
    public final void advance(Rope rope, List<Replacement<E>> replacements) {
        decode();
        replace(replacements);
        setBase(rope);
    }

    public final void setAll(List<E> elements) {
        undecoded = null;
        setBase(null);
        reset(elements);
    }

    /** Takes a rope's elements, which are decoded on first use. */
    public final void setAll(Rope rope, Supplier<List<E>> decoder) {
        setAll(new ArrayList<>());
        undecoded = decoder;
        setBase(rope);
    }

    /** Takes over the elements of another, which is not used again. Given itself, it does nothing. */
    public final void adopt(Tracked<E> other) {
        if (other == this) {
            return;
        }
        if (other.undecoded != null) {
            setAll(requireNonNull(other.base), other.undecoded);
        } else {
            List<E> elements = new ArrayList<>(other.size());
            other.forEach(elements::add);
            setAll(elements);
        }
    }

    /** Call it before any use of the elements. */
    final void decode() {
        if (undecoded != null) {
            List<E> elements = undecoded.get();
            undecoded = null;
            reset(elements);
        }
    }

    final boolean notesEdits() {
        return base != null;
    }

    final void note(int index, int removed, @Nullable E added) {
        if (base == null) {
            return;
        }
        if (edits.size() > base.count() / 16 + 16) {
            // Reading all is now faster than following the edits.
            setBase(null);
        } else {
            edits = edits instanceof ArrayList ? edits : new ArrayList<>();
            edits.add(new Edit<>(index, removed, added));
        }
    }
}
