package dev.madang.internal.codec;

import dev.madang.internal.collections.Tracked;
import dev.madang.internal.collections.TrackedList;
import dev.madang.internal.rope.Hunk;
import dev.madang.internal.rope.Rope;
import dev.madang.internal.rope.RopeDiff;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The codec of the elements of a list, a map or a grid. A large one is written, and read back, by its edits. */
final class CollectionCodec<E> {
    private final ValueCodec<E> element;
    private final boolean tracksWrites;
    private final boolean tracksReads;

    /**
     * @param immutable whether the elements hold no array or collection, which could change with no edit to this one
     * @param countsHold whether the collection has as many elements as were read, however they were rounded
     */
    CollectionCodec(ValueCodec<E> element, boolean immutable, boolean countsHold) {
        this.element = element;
        tracksWrites = immutable;
        tracksReads = immutable && countsHold;
    }

    StateType type() {
        return new StateType.Repeated(element.type());
    }

    void write(StateWriter out, Tracked<E> collection) {
        Rope edited = out.takesRope() ? withEdits(collection, out) : null;
        if (edited != null && edited.words() >= Rope.LARGE) {
            RopeSlots.Slot slot = out.writeRope(edited);
            slot.set(edited, null);
            slot.tracked = true;
            collection.noteCapture(out.slots(), out.slots().pass());
            return;
        }
        int start = out.beginList(collection.size());
        if (collection instanceof TrackedList<E> list) {
            for (int i = 0; i < list.size(); i++) {
                element.write(out, list.get(i));
            }
        } else {
            collection.forEach(each -> element.write(out, each));
        }
        Rope rope = out.endList(start, element.type());
        if (rope != null && tracksWrites) {
            collection.setBase(rope);
            collection.noteCapture(out.slots(), out.slots().pass());
        } else if (edited != null) {
            collection.setBase(null);
        }
    }

    /** Tells whether the value that comes next can be read into a collection by editing it. */
    boolean canEdit(StateReader in, Tracked<E> current) {
        Rope base = current.base();
        return in.isAtRope()
                && tracksReads
                && base != null
                && !current.isShared()
                && base.element().equals(element.type());
    }

    /** Reads into a new collection, or one that {@link #canEdit} allows. */
    void read(StateReader in, Tracked<E> into) {
        Rope rope = in.readRope();
        if (rope == null) {
            into.setAll(decode(in, in.readInt()));
            return;
        }
        RopeSlots.Slot slot = in.nextSlot();
        slot.set(rope, null);
        Rope now = into.base() == null ? null : withEdits(into, new StateWriter());
        if (now != null) {
            List<Tracked.Replacement<E>> replacements = new ArrayList<>();
            for (Hunk hunk : RopeDiff.between(now, rope)) {
                List<E> elements = decode(in.over(rope, hunk.newFrom(), hunk.newTo()), hunk.newCount());
                replacements.add(new Tracked.Replacement<>(hunk.oldFrom(), hunk.oldTo(), elements));
            }
            into.advance(rope, replacements);
        } else if (tracksReads) {
            into.setAll(rope, () -> decode(in.over(rope, 0, rope.count()), rope.count()));
        } else {
            into.setAll(decode(in.over(rope, 0, rope.count()), rope.count()));
        }
    }

    private List<E> decode(StateReader in, int count) {
        List<E> elements = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            elements.add(element.read(in));
        }
        return elements;
    }

    /** Returns the collection as a rope, if it knows its edits.  */
    private @Nullable Rope withEdits(Tracked<E> collection, StateWriter scratch) {
        Rope rope = collection.base();
        if (rope == null || !rope.element().equals(element.type())) {
            return null;
        }
        List<Tracked.Edit<E>> edits = collection.edits();
        for (int i = 0; i < edits.size(); i++) {
            Tracked.Edit<E> edit = edits.get(i);
            int start = scratch.position();
            if (edit.added() != null && !scratch.writeAside(element, edit.added())) {
                // The element that cannot be state may be gone by now, which reading them all will show.
                collection.setBase(null);
                return null;
            }
            rope = rope.splice(
                    edit.index(), edit.index() + edit.removed(), edit.added() == null ? 0 : 1, scratch.buffer(), start);
        }
        collection.setBase(rope);
        return rope;
    }
}
