package dev.madang.net.internal.client;

import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.record.Interpolation;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.rope.RopeStore;
import dev.madang.net.internal.meter.Traffic;
import dev.madang.net.internal.wire.BitReader;
import dev.madang.net.internal.wire.ClassTable;
import dev.madang.net.internal.wire.EntryHead;
import dev.madang.net.internal.wire.MalformedPacket;
import dev.madang.net.internal.wire.ProjectionCodec;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.internal.wire.Trajectory;
import dev.madang.net.internal.wire.TransferChunk;
import dev.madang.net.internal.wire.Version;
import dev.madang.net.internal.wire.VersionCodec;
import dev.madang.state.Networked;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.io.ByteArrayOutputStream;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decodes the entries of state packets into each actor's samples. It does not touch the world. */
final class Replicas implements RopeStore.Holder {
    /** Bounds what a server can make a client hold, at 512 MB. */
    private static final long MAX_WORDS = 1L << 27;

    /** Those with samples that interpolation has yet to pass, or on a straight line. */
    final Set<Replica> moving = new LinkedHashSet<>();
    /** Those that are or should be predicted, and have a sample that prediction has yet to check. */
    final Set<Replica> predictable = new LinkedHashSet<>();

    /** The frames from one snapshot to the next. */
    final int interval;

    private final VersionCodec codec;
    private final Catalog catalog;
    private final int tickRate;
    private final Long2ObjectLinkedOpenHashMap<Replica> byNumber = new Long2ObjectLinkedOpenHashMap<>();
    private final Long2ObjectOpenHashMap<Replica> byId = new Long2ObjectOpenHashMap<>();
    /** The bytes so far of each unfinished transfer, by the actor's number. */
    private final Long2ObjectOpenHashMap<ByteArrayOutputStream> transfers = new Long2ObjectOpenHashMap<>();

    private long newestDatagram;
    private long words;

    Replicas(ClassTable classes, int tickRate) {
        codec = new VersionCodec(classes);
        catalog = classes.catalog();
        this.tickRate = tickRate;
        interval = SnapshotRate.snapshotInterval(tickRate);
        codec.ropes().setHolder(this);
    }

    @Override
    public void showWords(Consumer<int[]> marker) {
        byNumber.values().forEach(replica -> replica.showWords(marker));
    }

    @Nullable
    Replica find(long id) {
        return byId.get(id);
    }

    @Nullable
    Replica withNumber(long number) {
        return byNumber.get(number);
    }

    /** Returns an actor's projection at a time, between the sample that holds then and the next. */
    int[] projectionAt(Replica replica, Replica.Sample now, double time, long newestFrame) {
        Replica.Sample next = replica.after(time);
        if (next == null || !next.isPresent()) {
            // A straight line is followed only as far as the server is known to have gone along it.
            long known = Math.max(now.frame(), next == null ? newestFrame : next.frame() - interval);
            return replica.projectionOf(now, Math.min(time, (double) known));
        }
        int[] to = replica.projectionOf(next, (double) next.frame());
        if (next.recipient() == now.recipient()) {
            float fraction = (float) ((time - now.frame()) / (next.frame() - now.frame()));
            return Interpolation.toward(
                    catalog, now.recipient(), replica.projectionOf(now, (double) now.frame()), to, fraction);
        }
        // The two share only their transforms. No delta has said how long the first held, but rest and a line hold
        // until the end.
        Trajectory trajectory = now.version().trajectory();
        boolean holds = !now.isPredicted() && (trajectory == null || trajectory.isLinear());
        long start = holds ? Math.max(now.frame(), next.frame() - interval) : now.frame();
        int[] from = replica.projectionOf(now, Math.min(time, (double) start));
        return Interpolation.plusTransformDifference(
                from, to, from, (float) (Math.max(0, time - start) / (next.frame() - start)));
    }

    Traffic traffic() {
        return codec.traffic();
    }

    void forget(Replica replica) {
        words -= byNumber.remove(replica.number, replica) ? replica.wordCount() : 0;
        byId.remove(replica.id, replica);
        predictable.remove(replica);
    }

    void readEntries(BitReader in, StateHeader header, boolean reliable, long newestDatagramFrame) {
        newestDatagram = newestDatagramFrame;
        EntryHead head = EntryHead.WHOLE;
        for (int count : new int[] {header.predictedHere(), in.readCount()}) {
            long number = 0;
            for (int left = count; left > 0; left--) {
                long start = in.position();
                number += in.readGolomb(0) + 1;
                head = EntryHead.read(in, head);
                if (head.kind() != EntryHead.Kind.CHUNK) {
                    meter(readEntry(in, replicaOf(number), head, header.frame()), in.position() - start);
                } else if (reliable) {
                    readChunk(number, TransferChunk.read(in), header.frame());
                } else {
                    throw new MalformedPacket("a chunk came in a datagram");
                }
            }
        }
    }

    private Replica replicaOf(long number) {
        Replica replica = byNumber.get(number);
        return replica == null ? new Replica(number) : replica;
    }

    private void meter(Replica.Sample sample, long bits) {
        if (sample.isPresent()) {
            traffic().add(Records.classHash(sample.projection()), (int) bits);
        }
    }

    private void readChunk(long number, TransferChunk chunk, long packetFrame) {
        BitReader in = assemble(number, chunk);
        if (in == null) {
            return;
        }
        TransferChunk.Head head = TransferChunk.Head.read(in);
        Replica replica = replicaOf(number);
        // The server may have gone back to datagrams while the stream was held up, for so long that the baseline is
        // forgotten.
        if (head.baseline() == TransferChunk.Baseline.RECENT
                && replica.heardAt > packetFrame
                && replica.at((double) head.baseFrame()) == null) {
            return;
        }
        long ropeWords = codec.ropes().allocatedWords();
        replica.transferred = file(replica, readTransfer(in, replica, head, packetFrame), ropeWords, packetFrame);
        meter(replica.transferred, in.position());
    }

    /** Returns all of a transfer once this is its last chunk, and until then null. */
    private @Nullable BitReader assemble(long number, TransferChunk chunk) {
        ByteArrayOutputStream bytes = transfers.remove(number);
        hold(bytes == null ? 0 : -wordCountOf(bytes));
        if (chunk.first()) {
            bytes = new ByteArrayOutputStream(chunk.bytes().length);
        } else if (bytes == null) {
            throw new MalformedPacket("a transfer's first chunk never arrived");
        }
        bytes.write(chunk.bytes(), 0, chunk.bytes().length);
        if (!chunk.last() && bytes.size() > 0) {
            transfers.put(number, bytes);
            hold(wordCountOf(bytes));
        }
        return chunk.last() ? new BitReader(bytes.toByteArray()) : null;
    }

    /** A buffer may be twice as long as what it holds. */
    private static long wordCountOf(ByteArrayOutputStream bytes) {
        return 64L + bytes.size() / 2;
    }

    private Replica.Sample readTransfer(BitReader in, Replica replica, TransferChunk.Head head, long packetFrame) {
        if (head.baseline() == TransferChunk.Baseline.NONE) {
            return readWhole(in, packetFrame);
        }
        Replica.Sample base = head.baseline() == TransferChunk.Baseline.RECENT
                ? baselineAt(replica, head.baseFrame())
                : replica.transferred;
        if (base == null) {
            throw new MalformedPacket("a delta's baseline never arrived");
        }
        Version version = codec.readDelta(
                in, base.recipient(), head.frame(), new VersionCodec.Baseline(base.version(), head.baseFrame()), null);
        return new Replica.Sample(packetFrame, base.recipient(), version);
    }

    private Replica.Sample readWhole(BitReader in, long frame) {
        Recipient recipient = ProjectionCodec.readRecipient(in);
        return new Replica.Sample(frame, recipient, codec.readWhole(in, recipient));
    }

    private Replica.Sample readEntry(BitReader in, Replica replica, EntryHead head, long packetFrame) {
        long frame = packetFrame - (long) head.age() * interval;
        long ropeWords = codec.ropes().allocatedWords();
        Replica.Sample read = switch (head.kind()) {
            case DELTA -> readDelta(in, replica, head, frame);
            case WHOLE -> readWhole(in, frame);
            case CHUNK -> throw new IllegalArgumentException("A chunk is only part of a version");
            case GONE -> {
                replica.neededUntil = Math.max(replica.neededUntil, in.readCounter());
                yield new Replica.Sample(frame, Recipient.OBSERVER, Replica.ABSENT);
            }
        };
        return file(replica, read, ropeWords, packetFrame);
    }

    /** Adds a sample that has just been read. {@code ropeWords} is what the store had allocated before that. */
    private Replica.Sample file(Replica replica, Replica.Sample read, long ropeWords, long packetFrame) {
        Replica.Sample sample = new Replica.Sample(
                read.frame(), read.recipient(), read.version(), codec.ropes().allocatedWords() - ropeWords);
        hold(replica.reserve(codec.fullLength(sample.projection(), sample.recipient())));
        add(replica, sample);
        if (sample.isPresent() && replica.extraDelay == 0) {
            // A version that is sent again still holds, which saves a corner from being cut on the way to the next.
            add(replica, new Replica.Sample(packetFrame, sample.recipient(), sample.version()));
        }
        replica.heardAt = Math.max(replica.heardAt, packetFrame);
        byNumber.put(replica.number, replica);
        moving.add(replica);
        if (sample.isPredicted() || replica.predicted) {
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
        hold(replica.add(sample, newestDatagram));
    }

    private void hold(long moreWords) {
        words += moreWords;
        if (words > MAX_WORDS) {
            throw new MalformedPacket("the server has sent more state than a client holds");
        }
    }

    private void identify(Replica replica, int[] projection) {
        Networked settings = codec.settingsOf(projection);
        replica.id = Records.id(projection);
        replica.isPawn = catalog.byHash(Records.classHash(projection)).input() != null;
        replica.precision = codec.precisionOf(projection);
        replica.extraDelay = SnapshotRate.extraDelay(tickRate, settings.frequency());
        // A restore on the server can bring an id back under a new number.
        byId.merge(replica.id, replica, (a, b) -> a.number > b.number ? a : b);
    }
}
