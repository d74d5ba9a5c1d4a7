package dev.madang.assets.internal.gltf;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Numbers the nodes of a document's scene as bones, each before its children. */
final class Hierarchy {
    static final int NONE = -1;

    private final Json nodes;
    private final int[] parents;
    private final int[] nodeOfBone;
    private final int[] boneOfNode;

    /** Takes the default scene, or else the first. With no scene, it takes every node. */
    Hierarchy(Document document) {
        nodes = document.list("nodes");
        parents = findParents();
        int[] everyNode = walk(IntStream.range(0, parents.length)
                .filter(node -> parents[node] == NONE)
                .toArray());
        requireNoCycle(placesIn(everyNode));
        Json scenes = document.list("scenes");
        Json chosen = document.root().get("scene");
        nodeOfBone = chosen.exists() || scenes.size() > 0
                ? walk(rootsOf(chosen.exists() ? chosen.itemOf(scenes) : scenes.at(0)))
                : everyNode;
        boneOfNode = placesIn(nodeOfBone);
    }

    int boneCount() {
        return nodeOfBone.length;
    }

    Json node(int bone) {
        return nodes.at(nodeOfBone[bone]);
    }

    int parent(int bone) {
        int node = parents[nodeOfBone[bone]];
        return node == NONE ? NONE : boneOfNode[node];
    }

    /** Returns the bone of the node that an index names, or {@link #NONE} if that is not in the scene. */
    int bone(Json index) {
        return boneOfNode[index.indexInto(nodes)];
    }

    /** Returns the nodes that have a mesh and are not in the scene. */
    List<Json> meshesLeftOut() {
        return IntStream.range(0, boneOfNode.length)
                .filter(node -> boneOfNode[node] == NONE)
                .mapToObj(nodes::at)
                .filter(node -> node.get("mesh").exists())
                .toList();
    }

    private int[] findParents() {
        int[] found = new int[nodes.size()];
        Arrays.fill(found, NONE);
        for (int node = 0; node < found.length; node++) {
            for (Json index : nodes.at(node).get("children").items()) {
                int child = index.indexInto(nodes);
                if (found[child] != NONE) {
                    throw nodes.at(child)
                            .error("is a child of both " + nodes.at(found[child]) + " and " + nodes.at(node)
                                    + "; nodes must form trees, with no cycle");
                }
                found[child] = node;
            }
        }
        return found;
    }

    /** A node that no root leads to is in a cycle or below one, so going up from it for long enough ends in that. */
    private void requireNoCycle(int[] places) {
        for (int node = 0; node < places.length; node++) {
            if (places[node] == NONE) {
                int inCycle = node;
                for (int step = 0; step < places.length; step++) {
                    inCycle = parents[inCycle];
                }
                throw nodes.at(inCycle).error("is its own ancestor; nodes must form trees, with no cycle");
            }
        }
    }

    private int[] rootsOf(Json scene) {
        for (Json index : scene.get("nodes").items()) {
            index.require(parents[index.indexInto(nodes)] == NONE, "a node with no parent");
        }
        return scene.get("nodes").items().stream()
                .mapToInt(Json::whole)
                .distinct()
                .toArray();
    }

    /** It keeps a stack of its own, since a chain of nodes can be deeper than the thread's. */
    private int[] walk(int[] roots) {
        IntArrayList order = new IntArrayList();
        IntArrayList pending = new IntArrayList();
        for (int root : roots) {
            pending.push(root);
            while (!pending.isEmpty()) {
                int node = pending.popInt();
                order.add(node);
                Json children = nodes.at(node).get("children");
                for (int i = children.size() - 1; i >= 0; i--) {
                    pending.push(children.at(i).whole());
                }
            }
        }
        return order.toIntArray();
    }

    private int[] placesIn(int[] order) {
        int[] places = new int[parents.length];
        Arrays.fill(places, NONE);
        for (int place = 0; place < order.length; place++) {
            places[order[place]] = place;
        }
        return places;
    }
}
