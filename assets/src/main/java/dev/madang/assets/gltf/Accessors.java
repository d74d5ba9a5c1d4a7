package dev.madang.assets.gltf;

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

    /** Returns the one that an index names, which must have one of some types. */
    Accessor get(Json index, String... types) {
        Json list = document.list("accessors");
        Accessor accessor =
                known.computeIfAbsent(index.indexInto(list), i -> new Accessor(list.at(i), document, buffers));
        if (!List.of(types).contains(accessor.type())) {
            throw index.error(
                    "must be " + String.join(" or ", types) + ", but " + index.itemOf(list) + " is " + accessor.type());
        }
        return accessor;
    }
}
