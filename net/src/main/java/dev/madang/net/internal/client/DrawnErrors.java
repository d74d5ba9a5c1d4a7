package dev.madang.net.internal.client;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Records;
import dev.madang.math.Vec3;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/**
 * Measures how far actors were drawn from where the server had them in the frame that the client was predicting. It samples
 * the pawns and the predicted actors ten times a second, while they move and have no parent.
 */
final class DrawnErrors {
    private static final int SNAPSHOTS_A_SAMPLE = 3;

    private record Drawn(long frame, Replica replica, Vec3 position, boolean own) {}

    private final Engine engine;
    private final Replicas replicas;
    private final PredictionStats stats;
    private final Queue<Drawn> waiting = new ArrayDeque<>();

    DrawnErrors(Engine engine, Replicas replicas, PredictionStats stats) {
        this.engine = engine;
        this.replicas = replicas;
        this.stats = stats;
    }

    /** Call it after each new frame, with the predicted actors that are changing. */
    void noteFrame(long frame, LongSet changing, long playerId) {
        if (frame % ((long) SNAPSHOTS_A_SAMPLE * replicas.interval) != 0) {
            return;
        }
        Set<Replica> measured = new LinkedHashSet<>();
        changing.forEach((long id) -> Optional.ofNullable(replicas.find(id)).ifPresent(measured::add));
        replicas.moving.stream()
                .filter(replica -> replica.isPawn || replica.predicted)
                .forEach(measured::add);
        for (Replica replica : measured) {
            int[] drawn = engine.presenter().drawn(replica.id);
            if (Records.exists(drawn) && Records.parent(drawn) == 0) {
                waiting.add(new Drawn(frame, replica, Records.position(drawn), Records.owner(drawn) == playerId));
            }
        }
    }

    /** Measures the samples that the server's past, as shown at a time, has come to. */
    void settle(double shown, long newestFrame) {
        for (Drawn next; (next = waiting.peek()) != null && next.frame + next.replica.extraDelay <= shown; ) {
            measure(waiting.remove(), newestFrame);
        }
    }

    private void measure(Drawn drawn, long newestFrame) {
        Replica replica = drawn.replica;
        Replica.Sample sample = replica.at((double) drawn.frame);
        if (sample == null || !sample.isPresent() || Records.parent(sample.projection()) != 0) {
            return;
        }
        Vec3 truth = Records.position(replicas.projectionAt(replica, sample, (double) drawn.frame, newestFrame));
        if (!truth.equals(drawn.position) || !truth.equals(replica.lastMeasured)) {
            float error = truth.distanceTo(drawn.position);
            (drawn.own ? stats.ownErrors : stats.otherErrors).add(error);
            replica.errors = replica.errors == null ? new Distances() : replica.errors;
            replica.errors.add(error);
        }
        replica.lastMeasured = truth;
    }
}
