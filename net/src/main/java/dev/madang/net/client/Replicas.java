package dev.madang.net.client;

import dev.madang.engine.Records;
import dev.madang.engine.Viewer;
import dev.madang.net.wire.BitReader;
import dev.madang.net.wire.EntryKind;
import dev.madang.net.wire.MalformedPacket;
import dev.madang.net.wire.Protocol;
import dev.madang.net.wire.ViewCodec;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decodes the entries of state packets into each actor's samples. It does not touch the world. */
final class Replicas {

    /** Those with samples that interpolation has yet to pass. */
    final Set<Replica> moving = new LinkedHashSet<>();
    /** Those that are predicted, or have a sample that says they should be. */
    final Set<Replica> predictable = new LinkedHashSet<>();

    private final ViewCodec views;
    private final Long2ObjectOpenHashMap<Replica> byNumber = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectOpenHashMap<Replica> byId = new Long2ObjectOpenHashMap<>();

    private long newestDatagram;

    Replicas(ViewCodec views) {
        this.views = views;
    }

    @Nullable
    Replica find(long id) {
        return byId.get(id);
    }

    void forget(Replica replica) {
        byNumber.remove(replica.number, replica);
        byId.remove(replica.id, replica);
        predictable.remove(replica);
    }

    void readEntries(BitReader in, long frame, long newestDatagram) {
        this.newestDatagram = newestDatagram;
        long number = 0;
        long age = 0;
        while (in.readBit()) {
            number += in.readSigned() + 1;
            EntryKind kind = EntryKind.read(in);
            age = kind == EntryKind.DELTA_WITH_AGE ? in.readUnsigned(Protocol.WINDOW) : age;
            Replica replica = byNumber.get(number);
            replica = replica == null ? new Replica(number) : replica;
            add(
                    replica,
                    switch (kind) {
                        case DELTA, DELTA_WITH_AGE -> readDelta(in, replica, frame, frame - age);
                        case WHOLE -> {
                            Viewer viewer = ViewCodec.readViewer(in);
                            yield new Replica.Sample(frame, viewer, views.read(in, viewer, null));
                        }
                        case GONE -> {
                            replica.neededUntil = in.readCounter();
                            yield new Replica.Sample(frame, Viewer.OBSERVER, Records.NONE);
                        }
                    });
        }
    }

    private Replica.Sample readDelta(BitReader in, Replica replica, long frame, long baseFrame) {
        Replica.Sample base = replica.at((double) baseFrame);
        if (base == null || !base.isPresent()) {
            throw new MalformedPacket("a delta's baseline never arrived");
        }
        // The baseline held until then, so an actor that starts to move is not drawn creeping since it stopped.
        replica.add(new Replica.Sample(baseFrame, base.viewer(), base.view()), newestDatagram);
        return new Replica.Sample(frame, base.viewer(), views.read(in, base.viewer(), base.view()));
    }

    private void add(Replica replica, Replica.Sample sample) {
        replica.add(sample, newestDatagram);
        byNumber.put(replica.number, replica);
        moving.add(replica);
        if (sample.isPredicted()) {
            predictable.add(replica);
        }
        if (sample.isPresent() && replica.id == 0) {
            replica.id = Records.id(sample.view());
            // A restore on the server can bring an id back under a new number.
            byId.merge(replica.id, replica, (a, b) -> a.number > b.number ? a : b);
        }
    }
}
