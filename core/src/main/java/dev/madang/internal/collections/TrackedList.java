package dev.madang.internal.collections;

import dev.madang.internal.CellLog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The storage of a list or a grid. */
public final class TrackedList<E> extends Tracked<E> {
    private List<E> elements = new ArrayList<>();

    /** Only a grid that something follows has one. */
    private @Nullable CellLog log;

    /** Returns the log of changes, which begins with the first call. It is for elements that never change in number. */
    public CellLog log() {
        decode();
        if (log == null) {
            log = new CellLog();
        }
        return log;
    }

    @Override
    public int size() {
        decode();
        return elements.size();
    }

    public E get(int index) {
        decode();
        return elements.get(index);
    }

    public E set(int index, E element) {
        decode();
        E old = elements.set(index, element);
        if (old != element) {
            note(index, 1, element);
            logChange(index);
        }
        return old;
    }

    public void add(int index, E element) {
        decode();
        elements.add(index, element);
        note(index, 0, element);
    }

    public E remove(int index) {
        decode();
        E old = elements.remove(index);
        note(index, 1, null);
        return old;
    }

    public void removeRange(int from, int to) {
        decode();
        elements.subList(from, to).clear();
        note(from, to - from, null);
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        decode();
        elements.forEach(action);
    }

    /** Goes from the last to the first, so that no index moves before it is used. */
    @Override
    void replace(List<Replacement<E>> replacements) {
        for (int r = replacements.size() - 1; r >= 0; r--) {
            Replacement<E> each = replacements.get(r);
            int common = Math.min(each.to() - each.from(), each.elements().size());
            for (int i = 0; i < common; i++) {
                elements.set(each.from() + i, each.elements().get(i));
                logChange(each.from() + i);
            }
            if (log != null && each.to() - each.from() != each.elements().size()) {
                log.allChanged();
            }
            if (common < each.elements().size()) {
                elements.addAll(
                        each.to(),
                        each.elements().subList(common, each.elements().size()));
            } else if (each.from() + common < each.to()) {
                elements.subList(each.from() + common, each.to()).clear();
            }
        }
    }

    @Override
    void reset(List<E> all) {
        if (log != null && all.size() != elements.size()) {
            log.allChanged();
        } else if (log != null) {
            // A small grid is restored whole, for every correction.
            for (int i = 0; i < all.size(); i++) {
                if (!all.get(i).equals(elements.get(i))) {
                    log.changed(i);
                }
            }
        }
        elements = all;
    }

    private void logChange(int index) {
        if (log != null) {
            log.changed(index);
        }
    }
}
