package dev.madang.net.internal.client;

import dev.madang.internal.engine.StepInput;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.net.internal.wire.InputPacket;
import dev.madang.net.internal.wire.MalformedPacket;
import dev.madang.net.internal.wire.PawnInputs;
import dev.madang.net.internal.wire.Protocol;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** The inputs of other players' pawns that this client predicts: known as far as the server has told them, and guessed beyond. */
final class RemoteInputs {
    private static final class Track {
        /** Those of the frames that have been told, or that were guessed and have passed on the server. */
        final NavigableMap<Long, Optional<int[]>> byFrame = new TreeMap<>();

        final StateClass pawnClass;
        Optional<int[]> guess = Optional.empty();
        long toldAt = -1;

        Track(StateClass pawnClass) {
            this.pawnClass = pawnClass;
        }

        Optional<int[]> at(long frame) {
            return byFrame.getOrDefault(frame, guess);
        }
    }

    private final Catalog catalog;
    private final Long2ObjectLinkedOpenHashMap<Track> byPawn = new Long2ObjectLinkedOpenHashMap<>();
    private boolean guessedWrongly;

    RemoteInputs(Catalog catalog) {
        this.catalog = catalog;
    }

    /**
     * Takes what the server knew at a snapshot.
     *
     * @param checked the frame that a correction would start from
     * @param predicted the last frame that has been predicted
     */
    void add(long snapshot, PawnInputs inputs, long checked, long predicted) {
        Track old = byPawn.get(inputs.pawnId());
        old = old == null || old.pawnClass != inputs.pawnClass() ? new Track(inputs.pawnClass()) : old;
        if (snapshot <= old.toldAt) {
            return;
        }
        Track track = new Track(inputs.pawnClass());
        track.toldAt = snapshot;
        track.guess = inputs.guess();
        for (long frame = Math.max(checked, snapshot - Protocol.WINDOW) + 1; frame <= snapshot; frame++) {
            track.byFrame.put(frame, old.at(frame));
        }
        for (int i = 0; i < inputs.upcoming().size(); i++) {
            track.byFrame.put(snapshot + 1 + i, inputs.upcoming().get(i));
        }
        for (long frame = Math.max(checked, snapshot) + 1; frame <= predicted && !guessedWrongly; frame++) {
            guessedWrongly =
                    !Arrays.equals(track.at(frame).orElse(null), old.at(frame).orElse(null));
        }
        byPawn.put(inputs.pawnId(), track);
        if (byPawn.size() > Protocol.MAX_SHARED_PAWNS) {
            throw new MalformedPacket("the server shares the inputs of more pawns than a client holds");
        }
    }

    /** Tells whether frames have been predicted with other inputs than are known now, since the last call. */
    boolean takeGuessedWrongly() {
        boolean wrongly = guessedWrongly;
        guessedWrongly = false;
        return wrongly;
    }

    List<StepInput.Input> at(long frame) {
        if (byPawn.isEmpty()) {
            return List.of();
        }
        List<StepInput.Input> inputs = new ArrayList<>();
        byPawn.forEach((pawnId, track) -> track.at(frame).ifPresent(words -> {
            Object value = ServerDataGuard.get(() ->
                    Objects.requireNonNull(InputPacket.codecOf(track.pawnClass).decode(catalog, words)));
            inputs.add(new StepInput.Input(pawnId, track.pawnClass, (Record) value));
        }));
        return inputs;
    }

    /** Forgets the pawns that the server has stopped telling of. */
    void forgetBefore(long snapshot) {
        byPawn.values().removeIf(track -> track.toldAt < snapshot - Protocol.WINDOW / 2);
    }
}
