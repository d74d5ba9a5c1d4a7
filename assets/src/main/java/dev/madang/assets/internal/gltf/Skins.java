package dev.madang.assets.internal.gltf;

import dev.madang.assets.model.Skin;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A document's skins, each read when it is first used. */
final class Skins {
    private static final int ROWS = 3;
    private static final int COLUMNS = 4;

    private final Document document;
    private final Accessors accessors;
    private final Hierarchy hierarchy;
    private final Map<Integer, Skin> known = new LinkedHashMap<>();

    Skins(Document document, Accessors accessors, Hierarchy hierarchy) {
        this.document = document;
        this.accessors = accessors;
        this.hierarchy = hierarchy;
    }

    /** Returns the one that an index names, for a mesh that uses joints up to some number. */
    Skin get(Json index, int highestJoint) {
        Json list = document.list("skins");
        Skin skin = known.computeIfAbsent(index.indexInto(list), i -> read(list.at(i)));
        if (highestJoint >= skin.jointCount()) {
            throw index.error("has " + skin.jointCount() + " joints, but the node's mesh uses joint " + highestJoint);
        }
        return skin;
    }

    /** Returns the bones that any skin has as joints. A file of clips may have a skin that no mesh uses. */
    List<Integer> joints() {
        return document.list("skins").items().stream()
                .flatMap(skin -> skin.get("joints").items().stream())
                .map(hierarchy::bone)
                .filter(bone -> bone != Hierarchy.NONE)
                .toList();
    }

    private Skin read(Json skin) {
        int[] bones = skin.get("joints").items().stream().mapToInt(this::boneOf).toArray();
        Json index = skin.get("inverseBindMatrices");
        float[] given = index.exists() ? matrices(index, bones.length) : null;
        float[] rows = new float[document.budget().spend((long) ROWS * COLUMNS * bones.length, skin)];
        for (int joint = 0, at = 0; joint < bones.length; joint++) {
            for (int row = 0; row < ROWS; row++) {
                for (int column = 0; column < COLUMNS; column++) {
                    rows[at++] = given != null ? given[16 * joint + 4 * column + row] : row == column ? 1 : 0;
                }
            }
        }
        return new Skin(bones, rows);
    }

    private int boneOf(Json joint) {
        joint.require(hierarchy.bone(joint) != Hierarchy.NONE, "a node of the scene");
        return hierarchy.bone(joint);
    }

    private float[] matrices(Json index, int joints) {
        Accessor matrices = accessors.get(index, "MAT4");
        if (matrices.count() < joints) {
            throw index.error("has " + matrices.count() + " matrices for " + joints + " joints");
        }
        return matrices.floats(IntStream.range(0, joints).toArray());
    }
}
