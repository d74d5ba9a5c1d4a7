package dev.madang.net.internal.server;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Recipient;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Knows the pawns whose inputs all clients get, and marks the other actors that are predicted along with them: those of the
 * same player that the player's own client predicts. They stay marked when the pawn ends, but for the player itself.
 */
final class SharedActors {
    final Set<NetActor> pawns = new LinkedHashSet<>();

    private final Engine engine;
    private final NetActors netActors;
    private LongSet players = new LongLinkedOpenHashSet();

    SharedActors(Engine engine, NetActors netActors) {
        this.engine = engine;
        this.netActors = netActors;
    }

    /** Tells whether every client that has an actor predicts it as its owner does. */
    boolean contains(NetActor actor) {
        return actor.type.isPredictedByAll()
                || (actor.sharedBy != 0 && actor.sharedBy == actor.owner)
                || engine.server().isWholeWorldPredicted();
    }

    void created(NetActor actor) {
        if (actor.isPawn() && contains(actor)) {
            pawns.add(actor);
        }
    }

    /** Brings the marks up to a snapshot, and lists each actor whose mark changes as moved. */
    void review() {
        if (pawns.isEmpty() && players.isEmpty()) {
            return;
        }
        pawns.removeIf(pawn -> pawn.gone);
        LongSet before = players;
        players = new LongLinkedOpenHashSet();
        pawns.stream().filter(pawn -> pawn.owner != 0).forEach(pawn -> players.add(pawn.owner));
        List.copyOf(before.containsAll(players) ? netActors.moved : netActors.all())
                .forEach(this::review);
        players.forEach((long player) -> netActors.changedOf(player).forEach(this::review));
        before.forEach((long id) -> {
            NetActor player = netActors.find(id);
            if (player != null && player.sharedBy != 0 && !players.contains(id)) {
                player.sharedBy = 0;
                netActors.moved.add(player);
            }
        });
    }

    private void review(NetActor actor) {
        if (actor.sharedBy != actor.owner
                && players.contains(actor.owner)
                && !actor.gone
                && !actor.isPawn()
                && Recipient.of(engine.catalog(), actor.record(), actor.owner) == Recipient.PREDICTOR) {
            actor.sharedBy = actor.owner;
            netActors.moved.add(actor);
        }
    }
}
