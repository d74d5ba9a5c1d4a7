package dev.madang.physics.internal.dynamics;

import dev.madang.physics.internal.bridge.BodyBridge;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.Fixture;
import dev.madang.physics.internal.index.Node;
import dev.madang.physics.internal.index.Nodes;
import it.unimi.dsi.fastutil.booleans.BooleanArrays;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Arrays;

/**
 * The broad phase of a step. It starts from the awake bodies, wakes all that they come near or are joined to, and lists the
 * pairs of colliders that may touch. Dynamic bodies that are linked so make an island, which falls asleep as one.
 */
public final class Islands {
    /** The bodies that this step moves, in order of id. */
    final Nodes bodies = new Nodes();
    /** For each collider of a dynamic body, a range of those that it may touch, in order. A pair is listed once. */
    Fixture[] candidates = new Fixture[64];

    /** The dynamic bodies that may press on one another, by each one's number. A kinematic body passes no load on. */
    final DisjointSets groups = new DisjointSets();

    private final ColliderIndex index;
    private final SleepStamps surroundings;

    private final DisjointSets sleepers = new DisjointSets();

    private boolean[] restless = {};
    private int candidateCount;
    private long step;

    Islands(ColliderIndex index, SleepStamps surroundings) {
        this.index = index;
        this.surroundings = surroundings;
    }

    void gather() {
        step++;
        bodies.clear();
        sleepers.clear();
        groups.clear();
        candidateCount = 0;
        for (int i = 0; i < index.pending.size(); i++) {
            Node node = index.pending.get(i);
            node.pending = false;
            if (!node.gone
                    && (node.awake
                            || (node.dynamic
                                    && surroundings.stampOf(node) != BodyBridge.INSTANCE.restStamp(node.body())))) {
                enlist(node);
            }
        }
        index.pending.clear();
        for (int i = 0; i < bodies.size(); i++) {
            search(bodies.get(i));
        }
        bodies.sortById();
        restless = BooleanArrays.grow(restless, bodies.size());
        Arrays.fill(restless, 0, bodies.size(), false);
    }

    public boolean includes(Node node) {
        return node.lastStep == step;
    }

    /** Keeps a body's whole island from falling asleep in this step. */
    void keepAwake(Node node) {
        restless[sleepers.rootOf(node.number)] = true;
    }

    boolean isKeptAwake(Node node) {
        return restless[sleepers.rootOf(node.number)];
    }

    private void enlist(Node node) {
        if (includes(node)) {
            return;
        }
        if (!node.awake) {
            node.body().wake();
            node.awake = true;
        }
        node.lastStep = step;
        node.number = bodies.size();
        sleepers.add();
        groups.add();
        bodies.add(node);
    }

    private void search(Node node) {

        for (Fixture fixture : node.fixtures) {
            fixture.firstCandidate = candidateCount;
            if (fixture.isSolid()) {
                if (fixture.mesh && node.dynamic) {
                    throw new IllegalStateException(node.actor
                            + " is dynamic, so a mesh cannot be its collider; use hulls, or make it kinematic");
                }
                index.tree.query(fixture.swept, other -> meetCollider(fixture, other));
            }
            fixture.endCandidate = candidateCount;
            ObjectArrays.quickSort(candidates, fixture.firstCandidate, candidateCount, Fixture::compare);
        }
        index.links.forEachJoined(node, other -> meetJoined(node, other));
    }

    private boolean meetCollider(Fixture own, Fixture other) {
        if (own.swept.overlaps(other.swept) && index.block(own, other)) {
            meetJoined(own.node, other.node);
            // A character follows what it stands on, and would otherwise hold that down like a ceiling.
            boolean rides = other.node.groundId() == own.node.id;
            if (own.node.dynamic && !rides && (!other.node.dynamic || own.node.id < other.node.id)) {
                if (candidateCount == candidates.length) {
                    candidates = Arrays.copyOf(candidates, 2 * candidateCount);
                }
                candidates[candidateCount++] = other;
            }
        }
        return true;
    }

    private void meetJoined(Node own, Node other) {
        if (other.dynamic) {
            enlist(other);
            // A moving kinematic body joins too, and so keeps the island awake.
            sleepers.join(other.number, own.number);
            if (own.dynamic) {
                groups.join(other.number, own.number);
            }
        }
    }
}
