package dev.madang.physics.internal.events;

import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.record.Recipient;
import dev.madang.math.Vec3;
import dev.madang.physics.ContactListener;
import dev.madang.physics.ContactListener.Collision;
import dev.madang.physics.ContactListener.Overlap;
import dev.madang.physics.ContactListener.Parting;
import dev.madang.physics.internal.dynamics.Contact;
import dev.madang.physics.internal.dynamics.Dynamics;
import dev.madang.physics.internal.geometry.Narrowphase;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.Fixture;
import dev.madang.physics.internal.index.Node;
import dev.madang.physics.internal.index.Nodes;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells listeners what began, goes on and ended. Each listening collider keeps its own list of what it touches, so it gets its
 * exits whatever became of the other side, and an actor with no listener pays nothing.
 */
public final class ContactEvents {
    private record Event(Actor listener, @Nullable Actor other, Consumer<ContactListener> call) {}

    public final TriggerSweeps crossings;

    private final Subsystem.Host host;
    private final ColliderIndex index;
    private final Dynamics dynamics;
    private final Narrowphase narrowphase;

    private final Nodes listeners = new Nodes();
    private final List<Event> events = new ArrayList<>();

    public ContactEvents(Subsystem.Host host, ColliderIndex index, Dynamics dynamics, Narrowphase narrowphase) {
        this.host = host;
        this.index = index;
        this.dynamics = dynamics;
        this.narrowphase = narrowphase;
        crossings = new TriggerSweeps(index, narrowphase, this::noteCrossing);
    }

    /** Finds all of a step's events before any listener runs, so that what one does cannot change what another hears. */
    public void deliver() {
        events.clear();
        noteCollisions();
        crossings.findAlongStep();
        for (int i = 0; i < index.watched.size(); i++) {
            Node node = index.watched.get(i);
            node.watched = false;
            if (!node.gone && node.actor.isAlive() && node.simulated) {
                listeners.add(node);
            }
        }
        index.watched.clear();
        listeners.sortById();
        for (int i = 0; i < listeners.size(); i++) {
            review(listeners.get(i));
        }
        listeners.clear();
        for (int i = 0; i < events.size(); i++) {
            deliver(events.get(i));
        }
    }

    private void noteCollisions() {
        for (int i = 0; i < dynamics.finder.count; i++) {
            Contact contact = dynamics.finder.contacts[i];
            if (contact.touching != 0) {
                noteCollision(contact.a, contact.b, contact);
                noteCollision(contact.b, contact.a, contact);
            }
        }
    }

    private void noteCollision(Fixture own, Fixture other, Contact contact) {
        if (hears(own.node)) {
            own.found.add(Touch.of(other, false, contact));
            index.watch(own.node);
        }
    }

    private void noteCrossing(Fixture own, Fixture other) {
        if (hears(own.node)) {
            own.found.add(Touch.of(other, true, null));
            index.watch(own.node);
        }
    }

    private boolean hears(Node node) {
        return host.world().hasAuthority()
                ? node.listens
                : node.simulated && node.predictsEvents && host.roleFor(node.actor) != Recipient.EXTRAPOLATOR;
    }

    private void review(Node node) {
        for (Fixture own : node.fixtures) {
            List<Touch> before = Touch.rememberedBy(own.collider);
            if (own.enabled && hears(node)) {
                findOverlaps(own);
                before.forEach(touch -> keepIfAtRest(own, touch));
            }
            // The sort is stable, so a mesh's patches stay in the order in which they were found.
            own.found.sort(Touch::compare);
            compare(own, before);
            own.found.clear();
        }
    }

    private void findOverlaps(Fixture own) {
        index.tree.query(own.padded, other -> {
            if ((own.trigger || other.trigger)
                    && (own.node.carrierId != 0 || other.node.carrierId != 0)
                    && own.padded.overlaps(other.padded)
                    && index.interact(own, other)
                    && overlap(own, other)) {
                own.found.add(Touch.of(other, true, null));
            }
            return true;
        });
    }

    /** Tests in one order from both sides, so that they agree when it is close. */
    private boolean overlap(Fixture a, Fixture b) {
        return Fixture.compare(a, b) > 0 ? overlap(b, a) : narrowphase.overlaps(a.solid, a.pose, b.solid, b.pose);
    }

    /** The step did not look at a pair that sleeps, which therefore touches as it did. */
    private void keepIfAtRest(Fixture own, Touch touch) {
        Fixture other = fixtureOf(touch);
        if (other != null
                && !touch.isTrigger()
                && (own.node.isAsleep() || other.node.isAsleep())
                && !dynamics.islands.includes(own.node)
                && !dynamics.islands.includes(other.node)
                && own.padded.overlaps(other.padded)
                && index.block(own, other)) {
            own.found.add(Touch.of(other, false, null));
        }
    }

    private void compare(Fixture own, List<Touch> before) {
        List<Touch> now = new ArrayList<>();
        int firstEvent = events.size();
        int old = 0;
        List<Touch> ended = new ArrayList<>();
        for (int from = 0, to = 0; from < own.found.size(); from = to) {
            Touch touch = own.found.get(from);
            while (to < own.found.size() && Touch.compare(own.found.get(to), touch) == 0) {
                to++;
            }
            while (old < before.size() && Touch.compare(before.get(old), touch) < 0) {
                ended.add(before.get(old++));
            }
            boolean stays = old < before.size() && Touch.compare(before.get(old), touch) == 0;
            old += stays ? 1 : 0;
            now.add(touch);
            announce(own, own.found.subList(from, to), stays);
        }
        ended.addAll(before.subList(old, before.size()));
        if (events.size() > firstEvent) {
            index.watch(own.node);
        }
        // Exits come first, so that a step from one zone into the next ends inside the next.
        events.addAll(firstEvent, ended.stream().map(touch -> exit(own, touch)).toList());
        if (!ended.isEmpty() || now.size() != before.size()) {
            Touch.remember(own, now);
        }
    }

    private void announce(Fixture own, List<Touch> patches, boolean stays) {
        Touch touch = patches.get(0);
        Fixture other = touch.other();
        if (other != null && touch.isTrigger()) {
            Overlap overlap = new Overlap(own.collider, other.collider);
            add(own, other, stays ? each -> each.onTriggerStay(overlap) : each -> each.onTriggerEnter(overlap));
        } else if (other != null && touch.contact() != null) {
            Collision collision = collisionOf(own, other, patches);
            add(own, other, stays ? each -> each.onCollisionStay(collision) : each -> each.onCollisionEnter(collision));
        }
    }

    private void add(Fixture own, Fixture other, Consumer<ContactListener> call) {
        events.add(new Event(own.node.actor, other.node.actor, call));
    }

    private Event exit(Fixture own, Touch touch) {
        Fixture other = fixtureOf(touch);
        Parting parting = new Parting(own.collider, other == null ? null : other.collider, Ref.withId(touch.id()));
        return new Event(
                own.node.actor,
                other == null ? null : other.node.actor,
                touch.isTrigger() ? each -> each.onTriggerExit(parting) : each -> each.onCollisionExit(parting));
    }

    /** Joins the patches of one pair, and takes the normal of the one that pushed hardest. */
    private static Collision collisionOf(Fixture own, Fixture other, List<Touch> patches) {
        List<Vec3> points = new ArrayList<>();
        Vec3 normal = Vec3.ZERO;
        float hardest = -1;
        float impulse = 0;
        for (Touch patch : patches) {
            Contact contact = patch.contact();
            if (contact != null) {
                points.addAll(contact.touchingPoints());
                impulse += contact.totalImpulse();
                if (contact.totalImpulse() > hardest) {
                    hardest = contact.totalImpulse();
                    normal = contact.normal().times(contact.a == own ? -1 : 1);
                }
            }
        }
        return new Collision(own.collider, other.collider, List.copyOf(points), normal, impulse);
    }

    private @Nullable Fixture fixtureOf(Touch touch) {
        Node node = index.find(touch.id());
        return node == null ? null : node.fixture(touch.key());
    }

    private void deliver(Event event) {
        Actor actor = event.listener;
        if (event.other != null) {
            host.touch(event.other);
        }
        if (actor instanceof ContactListener listener && actor.isAlive() && host.runs(actor)) {
            host.call(actor, () -> event.call.accept(listener));
        }
        for (Component part : host.componentsOf(actor)) {
            if (part instanceof ContactListener listener && actor.isAlive() && isOn(part) && host.runs(part)) {
                host.call(actor, () -> event.call.accept(listener));
            }
        }
    }

    /** An earlier listener may have removed it. */
    private boolean isOn(Component part) {
        return part.isEnabled() && List.of(host.componentsOf(part.actor())).contains(part);
    }
}
