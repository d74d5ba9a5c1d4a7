package dev.madang.net.internal.server;

import java.util.Arrays;

/** The clients that use one history, each with its row. A change is told to these alone, so it costs the others nothing. */
final class Watchers {
    private KnownActors[] clients = new KnownActors[2];
    private int[] rows = new int[2];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(KnownActors client, int row) {
        if (size == rows.length) {
            clients = Arrays.copyOf(clients, 2 * size);
            rows = Arrays.copyOf(rows, 2 * size);
        }
        clients[size] = client;
        rows[size++] = row;
    }

    @SuppressWarnings("NullAway") // The places past the size hold no client.
    void remove(KnownActors client) {
        int at = Arrays.asList(clients).indexOf(client);
        clients[at] = clients[--size];
        rows[at] = rows[size];
        clients[size] = null;
    }

    /** Queues the actor with a number for each. */
    void enqueue(long number) {
        for (int i = 0; i < size; i++) {
            clients[i].queue.add(number, rows[i]);
        }
    }

    void noteShifted(NetActor actor) {
        for (int i = 0; i < size; i++) {
            clients[i].noteShifted(rows[i], actor);
        }
    }
}
