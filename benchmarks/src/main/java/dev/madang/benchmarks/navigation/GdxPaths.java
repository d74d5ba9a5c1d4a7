package dev.madang.benchmarks.navigation;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.madang.benchmarks.navigation.Trips.Trip;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The peer of {@link GridPathRow}: a node for each open cell, connections made in advance, the octile estimate and a reused path. */
final class GdxPaths extends GridPathRow.Side {
    private record Node(int index, int x, int y, Array<Connection<Node>> links) {}

    private record Link(Node getFromNode, Node getToNode, float getCost) implements Connection<Node> {}

    private record Graph(int getNodeCount) implements IndexedGraph<Node> {
        @Override
        public int getIndex(Node node) {
            return node.index;
        }

        @Override
        public Array<Connection<Node>> getConnections(Node node) {
            return node.links;
        }
    }

    private final Node[][] nodes;
    private final IndexedAStarPathFinder<Node> finder;
    private final DefaultGraphPath<Node> path = new DefaultGraphPath<>();

    GdxPaths(Trips trips) {
        super(trips);
        nodes = new Node[trips.grid.height()][trips.grid.width()];
        List<Node> open = new ArrayList<>();
        for (int y = 0; y < nodes.length; y++) {
            for (int x = 0; x < nodes[y].length; x++) {
                if (trips.grid.get(x, y)) {
                    nodes[y][x] = new Node(open.size(), x, y, new Array<>(8));
                    open.add(nodes[y][x]);
                }
            }
        }
        for (Node node : open) {
            for (int near = 0; near < 9; near++) {
                int x = node.x + near % 3 - 1, y = node.y + near / 3 - 1;
                int cost = trips.stepCost(node.x, node.y, x, y);
                if (cost > 0) {
                    node.links.add(new Link(node, nodes[y][x], cost));
                }
            }
        }
        finder = new IndexedAStarPathFinder<>(new Graph(open.size()));
    }

    @Override
    int find(Trip trip) {
        path.clear();
        finder.searchNodePath(nodeAt(trip.from()), nodeAt(trip.to()), GdxPaths::octile, path);
        return path.getCount() - 1;
    }

    @Override
    List<Vec2> steps() {
        return IntStream.range(1, path.getCount())
                .mapToObj(i -> new Vec2(path.get(i).x + 0.5f, path.get(i).y + 0.5f))
                .toList();
    }

    private Node nodeAt(Vec2 point) {
        return nodes[(int) point.y()][(int) point.x()];
    }

    private static float octile(Node from, Node to) {
        int dx = Math.abs(to.x - from.x), dy = Math.abs(to.y - from.y);
        return Trips.STRAIGHT * Math.max(dx, dy) + (Trips.DIAGONAL - Trips.STRAIGHT) * Math.min(dx, dy);
    }
}
