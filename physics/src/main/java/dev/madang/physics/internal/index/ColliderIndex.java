package dev.madang.physics.internal.index;

import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.record.ActorIds;
import dev.madang.physics.CharacterController;
import dev.madang.physics.internal.events.Touch;
import dev.madang.physics.internal.geometry.BoundsTree;
import dev.madang.world.Actor;
import it.unimi.dsi.fastutil.longs.Long2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectSortedMap;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where every collider is, kept in step with state by reading an actor again after it changes.
 *
 * <p>It also notes whom a change may concern. Those lists differ with the world's history, since a restore or a drawn frame
 * adds to them too. That is harmless: what a step does about a listed node depends on state alone, and for one that need
 * not have been listed it does nothing.
 */
public final class ColliderIndex {
    public final BoundsTree<Fixture> tree = new BoundsTree<>();
    /** Only the colliders whose actors listen. */
    public final BoundsTree<Fixture> listenerTree = new BoundsTree<>();

    public final JointLinks links = new JointLinks(this);
    /** The simulated nodes that have a {@link CharacterController}. */
    public final Long2ObjectSortedMap<Node> movers = new Long2ObjectAVLTreeMap<>();
    /** The nodes that are awake, or may have to wake. */
    public final Nodes pending = new Nodes();
    /** The nodes whose listeners may have something to hear. */
    public final Nodes watched = new Nodes();

    /** The nodes that have been read during the current {@link Displacement}. */
    public final Nodes moved = new Nodes();

    private final Subsystem.Host host;
    private final Long2ObjectLinkedOpenHashMap<Node> nodes = new Long2ObjectLinkedOpenHashMap<>();
    private final Nodes stale = new Nodes();
    private final Ancestries ancestries;

    /** By the id of their nearest ancestor that is a carrier. */
    private final Long2ObjectOpenHashMap<Set<Node>> passengers = new Long2ObjectOpenHashMap<>();

    private int dynamicBodies;

    private final PhysicsSettings defaults;
    private PhysicsSettings settings;
    private boolean settingsChanged;

    private final BoundsTree.Visitor<Fixture> disturbSleeper = this::disturbSleeper;
    private final BoundsTree.Visitor<Fixture> watchListener = this::watchListener;

    public ColliderIndex(Subsystem.Host host, PhysicsSettings defaults) {
        this.defaults = defaults;
        settings = defaults;
        this.host = host;
        ancestries = new Ancestries(host);
    }

    public PhysicsSettings settings() {
        return settings;
    }

    public void changed(Actor actor) {
        if (actor instanceof PhysicsSettings changed) {
            settings = actor.isAlive() ? changed : defaults;
            settingsChanged = true;
            return;
        }
        Node node = nodes.get(actor.id());
        if (node == null && actor.isAlive() && !ActorIds.isLocal(actor.id())) {
            node = new Node(host, actor);
            nodes.put(node.id, node);
        }
        if (node != null && !node.stale) {
            node.stale = true;
            stale.add(node);
        }
    }

    public void removed(Actor actor) {
        if (actor == settings) {
            settings = defaults;
            settingsChanged = true;
        }
        Node node = nodes.remove(actor.id());
        if (node != null) {
            tellNeighbours(node);
            withdraw(node);
            unseat(node, node.ancestorCarrierId);
            dynamicBodies -= node.dynamic ? 1 : 0;
            node.gone = true;
            links.update(node);
            movers.remove(node.id);
        }
    }

    /** Reads what has changed. Nothing else here is up to date until it has. */
    public void refresh() {
        if (stale.size() > 0) {
            host.caughtUp();
            ancestries.forget();
        }
        for (int i = 0; i < stale.size(); i++) {
            Node node = stale.get(i);
            node.stale = false;
            if (!node.gone) {
                update(node);
            }
        }
        stale.clear();
        if (settingsChanged) {
            settingsChanged = false;
            for (Node node : nodes.values()) {
                disturb(node);
                watch(node);
            }
        }
    }

    /** Takes where every node is now as the start of its next {@link Displacement}. */
    public void beginDisplacements() {
        refresh();
        moved.removeIf(node -> {
            node.displacement.end();
            // One that is being written to stays listed, or the tick in which that stops would go unseen.
            boolean stays = !node.gone && node.isBeingWritten();
            if (stays) {
                node.displacement.begin(node);
            }
            return !stays;
        });
    }

    public boolean hasDynamicBodies() {
        return dynamicBodies > 0;
    }

    /** Returns the nodes whose nearest carrier among their ancestors is this one, in no fixed order. */
    public Set<Node> passengersOf(Node carrier) {
        return passengers.getOrDefault(carrier.id, Collections.emptySet());
    }

    /** Follows a node that has been set going with no change to its actor. */
    public void repositioned(Node node) {
        placeFixtures(node);
        markPending(node);
    }

    /** Returns the node of a living actor, or null. */
    public @Nullable Node find(long id) {
        Node node = nodes.get(id);
        return node != null && node.actor.isAlive() ? node : null;
    }

    /** Returns an up-to-date node for any actor, even one that the index leaves out. */
    public Node describe(Actor actor) {
        refresh();
        Node node = nodes.get(actor.id());
        if (node == null || node.actor != actor) {
            node = new Node(host, actor);
            ancestries.forget();
            node.read(ancestries.of(actor));
        }
        return node;
    }

    /** Tells whether two colliders can block or trigger each other at all. */
    public boolean interact(Fixture a, Fixture b) {
        return a.node != b.node
                && (settings.ignoredBy(a.layer) >>> b.layer & 1) == 0
                && (a.node.carrierId == 0 || a.node.carrierId != b.node.carrierId);
    }

    public boolean block(Fixture a, Fixture b) {
        return a.isSolid() && b.isSolid() && interact(a, b) && !JointLinks.keepApart(a.node, b.node);
    }

    /** Has the next step check whether a node, if it sleeps, still should. */
    void disturb(Node node) {
        if (node.isAsleep()) {
            markPending(node);
        }
    }

    public void watch(Node node) {
        if (!node.watched && node.simulated && (node.listens || Touch.anyIn(node))) {
            node.watched = true;
            watched.add(node);
        }
    }

    private void markPending(Node node) {
        if (!node.pending) {
            node.pending = true;
            pending.add(node);
        }
    }

    private void update(Node node) {
        if (!node.displacement.begun) {
            node.displacement.begin(node);
            moved.add(node);
        }
        tellNeighbours(node);
        if (!node.hasSamePartsAsRead()) {
            withdraw(node);
        }
        boolean hadMovers = !node.movers.isEmpty();
        long oldCarrierId = node.ancestorCarrierId;
        dynamicBodies -= node.dynamic ? 1 : 0;
        node.read(ancestries.of(node.actor));
        dynamicBodies += node.dynamic ? 1 : 0;
        if (node.ancestorCarrierId != oldCarrierId) {
            unseat(node, oldCarrierId);
            seat(node);
        }
        placeFixtures(node);
        tellNeighbours(node);
        links.update(node);
        if (!node.movers.isEmpty() && node.simulated) {
            movers.put(node.id, node);
        } else if (hadMovers) {
            movers.remove(node.id);
        }
        if (node.awake || node.dynamic) {
            markPending(node);
        }
        watch(node);
    }

    private void placeFixtures(Node node) {
        for (Fixture fixture : node.fixtures) {
            fixture.leaf = place(tree, fixture.leaf, fixture, fixture.enabled);
            fixture.listenerLeaf = place(listenerTree, fixture.listenerLeaf, fixture, fixture.enabled && node.listens);
        }
    }

    private void seat(Node node) {
        if (node.ancestorCarrierId != 0) {
            passengers
                    .computeIfAbsent(node.ancestorCarrierId, id -> new LinkedHashSet<>())
                    .add(node);
        }
    }

    private void unseat(Node node, long carrierId) {
        Set<Node> seated = passengers.get(carrierId);
        if (seated != null && seated.remove(node) && seated.isEmpty()) {
            passengers.remove(carrierId);
        }
    }

    private void tellNeighbours(Node node) {
        for (Fixture fixture : node.fixtures) {
            if (fixture.leaf != Fixture.NO_LEAF) {
                listenerTree.query(fixture.padded, watchListener);
                // An awake dynamic body wakes its neighbours itself.
                if (!(node.awake && node.dynamic) && !fixture.trigger) {
                    tree.query(fixture.padded, disturbSleeper);
                }
            }
        }
    }

    private boolean disturbSleeper(Fixture fixture) {
        disturb(fixture.node);
        return true;
    }

    private boolean watchListener(Fixture fixture) {
        watch(fixture.node);
        return true;
    }

    private void withdraw(Node node) {
        for (Fixture fixture : node.fixtures) {
            fixture.leaf = place(tree, fixture.leaf, fixture, false);
            fixture.listenerLeaf = place(listenerTree, fixture.listenerLeaf, fixture, false);
        }
    }

    private static int place(BoundsTree<Fixture> in, int leaf, Fixture fixture, boolean wanted) {
        if (leaf == Fixture.NO_LEAF) {
            return wanted ? in.insert(fixture.swept, fixture) : Fixture.NO_LEAF;
        }
        if (wanted) {
            in.move(leaf, fixture.swept);
            return leaf;
        }
        in.remove(leaf);
        return Fixture.NO_LEAF;
    }
}
