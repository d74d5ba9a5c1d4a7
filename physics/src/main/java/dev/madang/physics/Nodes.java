package dev.madang.physics;

import java.util.Arrays;
import java.util.function.Predicate;

/** A list of nodes that is reused from step to step, and sorts without allocating. */
final class Nodes {
    private Node[] nodes = new Node[16];
    private int size;

    int size() {
        return size;
    }

    Node get(int index) {
        return nodes[index];
    }

    void add(Node node) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
        }
        nodes[size++] = node;
    }

    void clear() {
        Arrays.fill(nodes, 0, size, null);
        size = 0;
    }

    void removeIf(Predicate<Node> unwanted) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (!unwanted.test(nodes[i])) {
                nodes[kept++] = nodes[i];
            }
        }
        Arrays.fill(nodes, kept, size, null);
        size = kept;
    }

    void sortById() {
        Sorting.sort(nodes, size, Node::compare);
    }
}
