package dev.madang.net.server;

import dev.madang.engine.Catalog;
import dev.madang.engine.Records;
import dev.madang.engine.StateClass;
import dev.madang.engine.Viewer;
import java.util.EnumMap;
import java.util.Map;

/** An actor as of the last snapshot. */
final class NetActor {
    /** Stands for the actor in packets. It is smaller than the actor's id, and is never used again. */
    final long number;

    private final Catalog catalog;
    private final Map<Viewer, ViewHistory> histories = new EnumMap<>(Viewer.class);
    private int[] record;
    private long frame;
    private boolean gone;

    NetActor(Catalog catalog, long number, int[] record, long frame) {
        this.catalog = catalog;
        this.number = number;
        this.record = record;
        this.frame = frame;
    }

    void update(int[] record, long frame, long previousFrame) {
        this.record = record;
        this.frame = frame;
        histories.forEach(
                (viewer, history) -> history.add(Records.view(catalog, record, viewer), frame, previousFrame));
    }

    boolean isSameActorAs(int[] other) {
        return Records.isSameActor(record, other);
    }

    boolean has(StateClass component) {
        return Records.hasPart(catalog, record, component);
    }

    long id() {
        return Records.id(record);
    }

    void end() {
        gone = true;
    }

    boolean isGone() {
        return gone;
    }

    Viewer viewerFor(long playerId) {
        return Viewer.of(catalog, record, playerId);
    }

    ViewHistory history(Viewer viewer) {
        return histories.computeIfAbsent(
                viewer, unseen -> new ViewHistory(Records.view(catalog, record, viewer), frame));
    }
}
