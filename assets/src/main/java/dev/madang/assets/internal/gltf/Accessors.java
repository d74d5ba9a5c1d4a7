package dev.madang.assets.internal.gltf;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A document's accessors, each checked when it is first used. */
final class Accessors {
    private final Document document;
    private final Buffers buffers;
    private final Map<Integer, Accessor> known = new LinkedHashMap<>();

    Accessors(Document document, Buffers buffers) {
        this.document = document;
        this.buffers = buffers;
    }

    /** Returns the one that an index names, of any type. */
    Accessor get(Json index) {
        Json list = document.list("accessors");
        return known.computeIfAbsent(index.indexInto(list), i -> new Accessor(list.at(i), document, buffers));
    }

    /** Returns the one that an index names, which must have one of some types. */
    Accessor get(Json index, String... types) {
        Accessor accessor = get(index);
        if (!List.of(types).contains(accessor.type())) {
            throw index.error("must be " + String.join(" or ", types) + ", but "
                    + index.itemOf(document.list("accessors")) + " is " + accessor.type());
        }
        return accessor;
    }
}
