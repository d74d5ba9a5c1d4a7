package dev.madang.testkit;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.state.Interest;
import org.jspecify.annotations.Nullable;

/** Compares a client's world with the server's. */
final class WorldComparison {
    private WorldComparison() {}

    static @Nullable String difference(Engine server, Engine client, long playerId) {
        Catalog catalog = server.catalog();
        for (int[] authoritative : server.state().copy().records()) {
            Recipient recipient = Recipient.of(catalog, authoritative, playerId);
            int[] copy = Records.flatten(
                    client.catalog(), client.state().record(Records.id(authoritative)), Recipient.SERVER);
            if (!Records.exists(copy) && mayLack(server, authoritative, playerId)) {
                continue;
            }
            String difference = Records.difference(
                    catalog,
                    recipient.sees(catalog.byHash(Records.classHash(authoritative)))
                            ? Records.project(catalog, authoritative, recipient)
                            : Records.NONE,
                    Records.exists(copy) ? Records.project(catalog, copy, recipient) : copy,
                    recipient);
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
