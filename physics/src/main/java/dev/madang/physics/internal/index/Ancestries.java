package dev.madang.physics.internal.index;

import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.record.Records;
import dev.madang.physics.Body;
import dev.madang.physics.CharacterController;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;

/**
 * Works out what actors get from their ancestors, each from its parent's, so that reading a whole chain visits a link
 * only once. What it remembers holds until state changes.
 */
final class Ancestries {
    private final Subsystem.Host host;
    private final Long2ObjectLinkedOpenHashMap<Ancestry> byParent = new Long2ObjectLinkedOpenHashMap<>();

    Ancestries(Subsystem.Host host) {
        this.host = host;
    }

    Ancestry of(Actor actor) {
        return of(actor, Records.MAX_ANCESTORS);
    }

    void forget() {
        // Clearing would cost as much as the most that it has ever held.
        while (!byParent.isEmpty()) {
            byParent.removeLast();
        }
    }

    private Ancestry of(Actor actor, int levelsLeft) {
        Actor parent = levelsLeft == 0 ? null : host.parentOf(actor);
        if (parent == null) {
            return Ancestry.NONE;
        }
        Ancestry known = byParent.get(parent.id());
        if (known == null) {
            known = passedOnBy(parent, of(parent, levelsLeft - 1));
            byParent.put(parent.id(), known);
        }
        return known;
    }

    private Ancestry passedOnBy(Actor parent, Ancestry above) {
        return new Ancestry(
                above.depth() + 1,
                above.depth() == 0 ? parent.transform().position() : above.rootPosition(),
                isCarrier(parent) ? parent.id() : above.carrierId(),
                above.teleports() + host.teleportsOf(parent),
                above.space().spaceOf(parent.transform()));
    }

    private boolean isCarrier(Actor ancestor) {
        for (Component part : host.componentsOf(ancestor)) {
            if (part instanceof CharacterController
                    || (part instanceof Body carrier && carrier.isEnabled() && carrier.type() != Body.Type.STATIC)) {
                return true;
            }
        }
        return false;
    }
}
