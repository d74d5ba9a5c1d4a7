package dev.madang.physics.internal.index;

import dev.madang.physics.Body;
import dev.madang.physics.internal.geometry.Bounds;
import dev.madang.world.Pawn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongPredicate;

/** Chooses the bodies that a client must predict along with its pawn. */
public final class PredictionGroup {
    /** Each is sent whole in every snapshot, and simulated again in every correction. */
    public static final int MOST = 32;

    private static final float LEAD_SECONDS = 0.3f;
    /** In metres a second. A pawn that is moved through its transform has no velocity to read. */
    private static final float PAWN_SPEED = 10;
    /** A body that comes faster than this joins late. */
    private static final float BODY_SPEED = 20;
    /** How much further a guest must go to be let go, in metres. */
    private static final float STICKINESS = 1.5f;

    private record Near(Node node, float gap) {}

    private final ColliderIndex index;
    private final Bounds search = new Bounds();

    public PredictionGroup(ColliderIndex index) {
        this.index = index;
    }

    /** Returns the nearest first, and then what those touch or are joined to. */
    public List<Node> of(Node pawn, LongPredicate already) {
        List<Near> near = new ArrayList<>();
        float pawnSpeed = Math.max(PAWN_SPEED, pawn.velocity.length());
        for (Fixture own : pawn.fixtures) {
            search.set(own.padded).grow((pawnSpeed + BODY_SPEED) * LEAD_SECONDS + STICKINESS);
            index.tree.query(search, other -> {
                boolean matters = pawn.predictsEvents || !(own.trigger || other.trigger);
                Node mover = moverOf(other.node);
                if (own.enabled && matters && canJoin(mover) && index.interact(own, other)) {
                    float speed = pawnSpeed + Math.min(BODY_SPEED, mover.velocity.length());
                    float gap = gap(own.padded, other.padded) - (already.test(mover.id) ? STICKINESS : 0);
                    if (gap <= speed * LEAD_SECONDS) {
                        near.add(new Near(mover, gap));
                    }
                }
                return true;
            });
        }
        near.sort(Comparator.comparingDouble(Near::gap).thenComparing(Near::node, Node::compare));

        Set<Node> guests = new LinkedHashSet<>();
        List<Node> joined = new ArrayList<>();
        index.links.forEachJoined(pawn, joined::add);
        addAll(guests, joined);
        near.forEach(each -> add(guests, each.node));
        List<Node> inOrder = new ArrayList<>(guests);
        for (int i = 0; i < inOrder.size() && guests.size() < MOST; i++) {
            inOrder.addAll(addAll(guests, neighboursOf(inOrder.get(i))));
        }
        return inOrder;
    }

    /** Nothing that a kinematic body carries can change its course, so only a dynamic one brings its neighbours. */
    private List<Node> neighboursOf(Node node) {
        List<Node> neighbours = new ArrayList<>();
        if (node.dynamic) {
            index.links.forEachJoined(node, neighbours::add);
            for (Fixture own : node.fixtures) {
                index.tree.query(own.swept, other -> {
                    if (own.swept.overlaps(other.swept) && index.block(own, other)) {
                        neighbours.add(moverOf(other.node));
                    }
                    return true;
                });
            }
        }
        return neighbours;
    }

    /** A child's collider moves with the body above it, so it is that body that must be predicted. */
    private Node moverOf(Node node) {
        return Objects.requireNonNullElse(index.find(node.carrierId), node);
    }

    /** Returns those that were new. */
    private static List<Node> addAll(Set<Node> guests, List<Node> nodes) {
        nodes.sort(Node::compare);
        List<Node> added = new ArrayList<>();
        for (Node node : nodes) {
            if (add(guests, node)) {
                added.add(node);
            }
        }
        return added;
    }

    private static boolean add(Set<Node> guests, Node node) {
        return guests.size() < MOST && canJoin(node) && guests.add(node);
    }

    private static boolean canJoin(Node node) {
        return node.type != Body.Type.STATIC && !node.serverOnly && !(node.actor instanceof Pawn);
    }

    private static float gap(Bounds a, Bounds b) {
        float x = Math.max(0, Math.max(a.minX - b.maxX, b.minX - a.maxX));
        float y = Math.max(0, Math.max(a.minY - b.maxY, b.minY - a.maxY));
        float z = Math.max(0, Math.max(a.minZ - b.maxZ, b.minZ - a.maxZ));
        return (float) Math.sqrt(x * x + y * y + z * z);
    }
}
