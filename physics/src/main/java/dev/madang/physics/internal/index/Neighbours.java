package dev.madang.physics.internal.index;

import dev.madang.internal.engine.NeighbourSearch;
import dev.madang.physics.Body;
import dev.madang.physics.CharacterController;
import dev.madang.physics.internal.geometry.Bounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** One search for the bodies and pawns that a client must predict along with its own pawn. */
public final class Neighbours {
    /** In metres a second. It is the least that a pawn counts as doing towards a body, since one that is moved by writes has no velocity. */
    private static final float PAWN_SPEED = 10;

    /** What comes faster than this joins late. */
    private static final float FASTEST = 30;

    /** In metres. Two pawns this close may touch before their speeds show it. */
    private static final float ARMS_LENGTH = 2;

    /** How much further a neighbour must go to be let go, in metres. */
    private static final float STICKINESS = 1.5f;

    private record Near(Node node, float gap) {}

    private final ColliderIndex index;
    private final NeighbourSearch search;
    private final Set<Node> found = new LinkedHashSet<>();
    private final List<Node> inOrder = new ArrayList<>();

    public Neighbours(ColliderIndex index, NeighbourSearch search) {
        this.index = index;
        this.search = search;
    }

    /** Finds what is joined to a pawn, then the nearest that it may reach, and then what those touch or are joined to. */
    public void findAround(Node pawn) {
        found.add(pawn);
        List<Node> joined = new ArrayList<>();
        index.links.forEachJoined(pawn, joined::add);
        addAll(joined);
        withinReach(pawn).forEach(near -> add(near.node));
        for (int i = 0; i < inOrder.size() && inOrder.size() < search.budget(); i++) {
            addAll(touching(inOrder.get(i)));
        }
    }

    private List<Near> withinReach(Node pawn) {
        List<Near> near = new ArrayList<>();
        float furthest =
                (Math.max(PAWN_SPEED, speedOf(pawn)) + FASTEST) * search.leadSeconds(true) + ARMS_LENGTH + STICKINESS;
        Bounds around = new Bounds();
        for (Fixture own : pawn.fixtures) {
            index.tree.query(around.set(own.padded).grow(furthest), other -> {
                Node mover = moverOf(other.node);
                if (own.enabled && canJoin(mover) && index.interact(own, other)) {
                    float gap = gap(own.padded, other.padded) - (search.isNeighbour(mover.id) ? STICKINESS : 0);
                    if (gap <= reach(pawn, mover)) {
                        near.add(new Near(mover, gap));
                    }
                }
                return true;
            });
        }
        near.sort(Comparator.comparingDouble(Near::gap).thenComparing(Near::node, Node::compare));
        return near;
    }

    /** Another pawn is only guessed at, which is worse than showing its past unless the two can meet. So its reach is tight. */
    private float reach(Node pawn, Node other) {
        float speed = speedOf(other);
        float lead = search.leadSeconds(speed > 0);
        return other.isPawn
                ? ARMS_LENGTH + (speedOf(pawn) + speed) * lead
                : (Math.max(PAWN_SPEED, speedOf(pawn)) + speed) * lead;
    }

    /** Nothing that a kinematic body carries can change its course, so only a dynamic one or a character brings others. */
    private List<Node> touching(Node node) {
        List<Node> touching = new ArrayList<>();
        if (node.dynamic || node.character() != null) {
            index.links.forEachJoined(node, touching::add);
            for (Fixture own : node.fixtures) {
                index.tree.query(own.swept, other -> {
                    if (own.swept.overlaps(other.swept) && index.block(own, other)) {
                        touching.add(moverOf(other.node));
                    }
                    return true;
                });
            }
        }
        return touching;
    }

    /** A child's collider moves with the body above it, so it is that body that must be predicted. */
    private Node moverOf(Node node) {
        return Objects.requireNonNullElse(index.find(node.carrierId), node);
    }

    private void addAll(List<Node> nodes) {
        nodes.sort(Node::compare);
        nodes.forEach(this::add);
    }

    private void add(Node node) {
        if (inOrder.size() < search.budget() && canJoin(node) && found.add(node)) {
            inOrder.add(node);
            search.found(node.id);
        }
    }

    /** A pawn joins only if physics can carry it on without its code. */
    private boolean canJoin(Node node) {
        boolean moves =
                node.isPawn ? node.dynamic || node.awake || node.character() != null : node.type != Body.Type.STATIC;
        return moves && search.isVisible(node.id);
    }

    private static float speedOf(Node node) {
        CharacterController character = node.character();
        return Math.min(FASTEST, (character != null ? character.velocity() : node.velocity).length());
    }

    private static float gap(Bounds a, Bounds b) {
        float x = Math.max(0, Math.max(a.minX - b.maxX, b.minX - a.maxX));
        float y = Math.max(0, Math.max(a.minY - b.maxY, b.minY - a.maxY));
        float z = Math.max(0, Math.max(a.minZ - b.maxZ, b.minZ - a.maxZ));
        return (float) Math.sqrt(x * x + y * y + z * z);
    }
}
