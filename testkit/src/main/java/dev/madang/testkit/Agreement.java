package dev.madang.testkit;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.state.Interest;
import org.jspecify.annotations.Nullable;

/** Compares a client's world with the server's. */
final class Agreement {
    private Agreement() {}

    static @Nullable String difference(Engine server, Engine client, long playerId) {
        Catalog catalog = server.catalog();
        for (int[] truth : server.state().copy().records()) {
            Recipient viewer = Recipient.of(catalog, truth, playerId);
            int[] copy = client.state().record(Records.id(truth));
            if (!Records.exists(copy) && mayLack(server, truth, playerId)) {
                continue;
            }
            String difference = Records.difference(
                    catalog,
                    viewer.sees(catalog.byHash(Records.classHash(truth)))
                            ? Records.project(catalog, truth, viewer)
                            : Records.NONE,
                    Records.exists(copy) ? Records.project(catalog, copy, viewer) : copy,
                    viewer);
            if (difference != null) {
                return difference;
            }
        }
        for (int[] copy : client.state().copy().records()) {
            if (!Records.exists(server.state().record(Records.id(copy)))) {
                return Records.describe(catalog, copy) + " should not exist";
            }
        }
        return null;
    }

    /** Tells whether interest, the actor's own or an ancestor's, may keep an actor from a player. */
    private static boolean mayLack(Engine server, int[] record, long playerId) {
        if (!Records.exists(record) || Records.owner(record) == playerId) {
            return false;
        }
        StateClass type = server.catalog().byHash(Records.classHash(record));
        return type.networked().interest() != Interest.ALWAYS
                || type.choosesRecipients()
                || mayLack(server, server.state().record(Records.parent(record)), playerId);
    }
}
