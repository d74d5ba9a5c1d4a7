package dev.madang.physics;

import dev.madang.internal.engine.NeighbourSearch;
import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.record.Recipient;
import dev.madang.physics.internal.dynamics.Dynamics;
import dev.madang.physics.internal.dynamics.WarmStart;
import dev.madang.physics.internal.events.ContactEvents;
import dev.madang.physics.internal.geometry.Narrowphase;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.Neighbours;
import dev.madang.physics.internal.index.Node;
import dev.madang.physics.internal.index.TransformWrites;
import dev.madang.physics.internal.query.Queries;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A world's physics, as the engine sees it. It holds indexes and scratch space; the state is in the components. */
final class PhysicsSystem implements Subsystem {
    final Host host;
    final ColliderIndex index;
    final Queries queries;
    final Physics physics;

    private final Dynamics dynamics;
    private final ContactEvents events;

    private PhysicsSystem(Host host) {
        this.host = host;
        Narrowphase narrowphase = new Narrowphase();
        index = new ColliderIndex(host, new Settings());
        queries = new Queries(index, narrowphase);
        dynamics = new Dynamics(host, index, narrowphase, new Settings());
        events = new ContactEvents(host, index, dynamics, narrowphase);

        physics = new Physics(this);
    }

    static PhysicsSystem of(World world) {
        return Subsystem.of(world, PhysicsSystem.class, PhysicsSystem::new);
    }

    void changeSettings(Consumer<Settings> change) {
        if (host.world().hasAuthority() && !host.isPresenting()) {
            Settings settings = host.world().service(Settings.class);
            change.accept(settings);
            index.changed(settings);
        }
    }

    /** Has an actor's descendants read again, since which body carries them depends on its type. */
    void carrierChanged(Actor actor) {
        for (Actor child : actor.transform().children()) {
            if (index.find(child.id()) != null) {
                index.changed(child);
            }
            carrierChanged(child);
        }
    }

    @Override
    public void changed(Actor actor) {
        index.changed(actor);
    }

    @Override
    public void removed(Actor actor) {
        index.removed(actor);
    }

    @Override
    public void beforeInputs() {
        index.beginDisplacements();
    }

    @Override
    public void afterActors() {
        index.refresh();
        carryLoadsOver();
        TransformWrites.classify(index, host.world().tickRate());
        events.crossings.findAlongWrites();
        dynamics.carriers.plan();
        index.beginDisplacements();
        dynamics.step();
        // Characters go last, so that they follow where their platforms have really gone.
        runMovers();
        index.refresh();
        events.deliver();
    }

    /** What its listeners were told goes back with their own fields, so each enter that they remember still gets its exit. */
    @Override
    public void overwritten(Actor actor) {
        for (Component part : host.componentsOf(actor)) {
            if (part instanceof Body body) {
                body.wake();
                body.contacts = WarmStart.NONE;
            } else if (part instanceof Joint joint) {
                joint.wakeBothEnds();
                joint.forgetImpulses();
            }
        }
    }

    @Override
    public void findNeighbours(Actor pawn, NeighbourSearch search) {
        index.refresh();
        Node node = index.find(pawn.id());
        if (node != null) {
            new Neighbours(index, search).findAround(node);
        }
    }

    /** A force wakes its body, so every pawn that has or had one is pending. */
    private void carryLoadsOver() {
        for (int i = 0; i < index.pending.size(); i++) {
            Node node = index.pending.get(i);
            if (node.isPawn && node.dynamic && !node.gone) {
                node.body().carryLoadOver(host.roleFor(node.actor) == Recipient.EXTRAPOLATOR);
            }
        }
        index.refresh();
    }

    private void runMovers() {
        if (index.movers.isEmpty()) {
            return;
        }
        // A character goes after the one that it stands on.
        Map<Integer, List<Node>> tiers = new TreeMap<>();
        for (Node node : index.movers.values()) {
            tiers.computeIfAbsent(charactersUnder(node), count -> new ArrayList<>())
                    .add(node);
        }
        for (List<Node> tier : tiers.values()) {
            run(tier, mover -> mover.followGround(this));
            run(tier, mover -> mover.move(this));
        }
    }

    private void run(List<Node> movers, Consumer<CharacterController> action) {
        for (Node node : movers) {
            for (CharacterController mover : node.movers) {
                if (mover.isEnabled() && node.actor.isAlive()) {
                    host.call(node.actor, () -> action.accept(mover));
                }
            }
        }
    }

    private int charactersUnder(Node node) {
        int count = 0;
        for (Node below = carrierUnder(node);
                below != null && !below.movers.isEmpty() && count < index.movers.size();
                below = carrierUnder(below)) {
            count++;
        }
        return count;
    }

    private @Nullable Node carrierUnder(Node character) {
        Node ground = index.find(character.groundId());
        return ground == null ? null : index.find(ground.carrierId);
    }
}
