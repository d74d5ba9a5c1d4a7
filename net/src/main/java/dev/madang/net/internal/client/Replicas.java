package dev.madang.net.internal.client;

import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.net.internal.meter.Traffic;
import dev.madang.net.internal.wire.BitReader;
import dev.madang.net.internal.wire.EntryHead;
import dev.madang.net.internal.wire.MalformedPacket;
import dev.madang.net.internal.wire.ProjectionCodec;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.internal.wire.Version;
import dev.madang.net.internal.wire.VersionCodec;
import dev.madang.state.Networked;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decodes the entries of state packets into each actor's samples. It does not touch the world. */
final class Replicas {
    /** Bounds what a server can make a client hold, at 512 MB. */
    private static final long MAX_WORDS = 1L << 27;

    /** Those with samples that interpolation has yet to pass, or on a straight line. */
    final Set<Replica> moving = new LinkedHashSet<>();
    /** Those that are predicted, or have a sample that says they should be. */
    final Set<Replica> predictable = new LinkedHashSet<>();

    private final VersionCodec codec;
    private final int tickRate;
    private final int interval;
    private final Long2ObjectOpenHashMap<Replica> byNumber = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectOpenHashMap<Replica> byId = new Long2ObjectOpenHashMap<>();
    private long newestDatagram;
    private long words;

    Replicas(VersionCodec codec, int tickRate) {
        this.codec = codec;
        this.tickRate = tickRate;
        interval = SnapshotRate.snapshotInterval(tickRate);
    }

    @Nullable
    Replica find(long id) {
        return byId.get(id);
    }

    Traffic traffic() {
        return codec.traffic();
    }

    void forget(Replica replica) {
        words -= byNumber.remove(replica.number, replica) ? replica.wordCount() : 0;
        byId.remove(replica.id, replica);
        predictable.remove(replica);
    }

    void readEntries(BitReader in, StateHeader header, long newestDatagramFrame) {
        newestDatagram = newestDatagramFrame;
        EntryHead head = EntryHead.WHOLE;
        for (int count : new int[] {header.predictedHere(), in.readCount()}) {
            long number = 0;
            for (int left = count; left > 0; left--) {
                long start = in.position();
                number += in.readGolomb(0) + 1;
                head = EntryHead.read(in, head);
                Replica replica = byNumber.get(number);
                Replica.Sample sample =
                        readEntry(in, replica == null ? new Replica(number) : replica, head, header.frame());
                if (sample.isPresent()) {
                    traffic().add(Records.classHash(sample.projection()), (int) (in.position() - start));
                }
            }
        }
    }

    private Replica.Sample readEntry(BitReader in, Replica replica, EntryHead head, long packetFrame) {
        long frame = packetFrame - (long) head.age() * interval;
        Replica.Sample sample = switch (head.kind()) {
            case DELTA -> readDelta(in, replica, head, frame);
            case WHOLE -> {
                Recipient recipient = ProjectionCodec.readRecipient(in);
                yield new Replica.Sample(frame, recipient, codec.readWhole(in, recipient));
            }
            case GONE -> {
                replica.neededUntil = Math.max(replica.neededUntil, in.readCounter());
                yield new Replica.Sample(frame, Recipient.OBSERVER, Replica.ABSENT);
            }
        };
        add(replica, sample);
        if (sample.isPresent() && replica.extraDelay == 0) {
            // A version that is sent again still holds, which saves a corner from being cut on the way to the next.
            add(replica, new Replica.Sample(packetFrame, sample.recipient(), sample.version()));
        }
        replica.heardAt = Math.max(replica.heardAt, packetFrame);
        byNumber.put(replica.number, replica);
        moving.add(replica);
        if (sample.isPredicted()) {
            predictable.add(replica);
        }
        if (sample.isPresent() && replica.id == 0) {
            identify(replica, sample.projection());
        }
        if (sample.isPresent() && Records.id(sample.projection()) != replica.id) {
            throw new MalformedPacket("an actor's number has passed to another");
        }
        return sample;
    }

    private Replica.Sample readDelta(BitReader in, Replica replica, EntryHead head, long frame) {
        long baseFrame = frame - (long) head.baseGap() * interval;
        long earlierFrame = baseFrame - (long) head.earlierGap() * interval;
        Replica.Sample base = baselineAt(replica, baseFrame);
        VersionCodec.Baseline earlier = head.earlierGap() == 0
                ? null
                : new VersionCodec.Baseline(baselineAt(replica, earlierFrame).version(), earlierFrame);
        Version version = codec.readDelta(
                in, base.recipient(), frame, new VersionCodec.Baseline(base.version(), baseFrame), earlier);
        // The baseline held until then, so an actor that starts to move is not drawn creeping since it stopped.
        add(replica, new Replica.Sample(baseFrame, base.recipient(), base.version()));
        return new Replica.Sample(frame, base.recipient(), version);
    }

    private static Replica.Sample baselineAt(Replica replica, long frame) {
        Replica.Sample sample = replica.at((double) frame);
        if (sample == null || !sample.isPresent()) {
            throw new MalformedPacket("a delta's baseline never arrived");
        }
        return sample;
    }

    private void add(Replica replica, Replica.Sample sample) {
        words += replica.add(sample, newestDatagram);
        if (words > MAX_WORDS) {
            throw new MalformedPacket("the server has sent more state than a client holds");
        }
    }

    private void identify(Replica replica, int[] projection) {
        Networked settings = codec.settingsOf(projection);
        replica.id = Records.id(projection);
        replica.settings = settings;
        replica.extraDelay = SnapshotRate.extraDelay(tickRate, settings.frequency());
        // A restore on the server can bring an id back under a new number.
        byId.merge(replica.id, replica, (a, b) -> a.number > b.number ? a : b);
    }
}
