package dev.madang.physics.internal.index;

import java.util.Arrays;
import java.util.function.Predicate;

/** A list of nodes that is reused from step to step, and sorts without allocating. */
public final class Nodes {
    private Node[] nodes = new Node[16];
    private int size;

    public int size() {
        return size;
    }

    public Node get(int index) {
        return nodes[index];
    }

    public void add(Node node) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
        }
        nodes[size++] = node;
    }

    public void clear() {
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

    public void sortById() {
        Sorting.sort(nodes, size, Node::compare);
    }
}
