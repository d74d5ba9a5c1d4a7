package dev.madang.net.internal.server;

import dev.madang.internal.engine.TimeState;
import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.Channel;
import dev.madang.net.internal.wire.EntryHead;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.internal.wire.TransferChunk;
import dev.madang.net.internal.wire.VersionCodec;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/**
 * Sends one client the actors that cannot go in datagrams. A large one goes in chunks, within the client's budget and
 * a {@link StreamWindow}, so that neither the other actors nor messages wait for it. No more is sent of an actor until its transfer has arrived.
 */
final class StreamSender {
    /** Below this a chunk is mostly headers. */
    private static final int LEAST_CHUNK_BYTES = 256;

    /** A header with this claims entries that never come, so the client does not take its packet for a whole snapshot. */
    private static final int NEVER_COMPLETE = Integer.MAX_VALUE;

    private final Channel channel;
    private final VersionCodec codec;
    private final KnownActors known;
    private final StreamWindow window = new StreamWindow();

    /** The transfers that have yet to arrive, by row. */
    private final Int2ObjectLinkedOpenHashMap<Transfer> underWay = new Int2ObjectLinkedOpenHashMap<>();

    /** Those with chunks to send. They take turns, so that a small edit of one actor does not wait for all of another. */
    private final Deque<Transfer> unfinished = new ArrayDeque<>();

    /** Those that are all sent, by the number of their last reliable packet. */
    private final Long2ObjectLinkedOpenHashMap<Transfer> inFlight = new Long2ObjectLinkedOpenHashMap<>();

    /** The version of each row's last transfer, which the client keeps as a baseline. */
    private final Int2ObjectLinkedOpenHashMap<EncodedVersion> transferred = new Int2ObjectLinkedOpenHashMap<>();

    StreamSender(Channel channel, VersionCodec codec, KnownActors known) {
        this.channel = channel;
        this.codec = codec;
        this.known = known;
    }

    boolean hasWork() {
        return !unfinished.isEmpty();
    }

    boolean isUnderWay(int row) {
        return underWay.containsKey(row);
    }

    /** Begins a transfer that {@link #sendSome} will carry on, unless the last one has yet to arrive. */
    void begin(int row, long frame, TimeState time) {
        begin(row, new StateHeader(0, frame, time, NEVER_COMPLETE, 0, null));
    }

    /** Sends all of an actor at once, since the next reliable message needs it. */
    void sendNow(int row, long frame, TimeState time) {
        finish(begin(row, new StateHeader(0, frame, time, NEVER_COMPLETE, 0, null)));
    }

    /** Sends all of a predicted actor at once, as one of the entries without which its frame is not complete. */
    void sendPredicted(int row, long frame, TimeState time, int predictedInFrame) {
        finish(begin(row, new StateHeader(0, frame, time, predictedInFrame, 1, null)));
    }

    /** Sends about as many bits as a budget and the window allow, and returns how many. */
    long sendSome(double budget) {
        if (!hasWork()) {
            return 0;
        }
        double allowed = Math.min(budget, (double) Byte.SIZE * window.room());
        long bits = 0;
        while (bits < allowed && hasWork() && channel.bytesWaiting() == 0) {
            Transfer transfer = unfinished.remove();
            int share = (int) ((allowed - bits) / Byte.SIZE / (unfinished.size() + 1));
            bits += sendChunk(transfer, Math.max(LEAST_CHUNK_BYTES, share));
            if (!transfer.isAllSent()) {
                unfinished.add(transfer);
            }
        }
        return bits;
    }

    /** Gives up a row's transfer and its baseline, since the client is to lose the actor or see it otherwise. */
    void cancel(int row) {
        transferred.remove(row);
        Transfer transfer = underWay.remove(row);
        if (transfer != null && unfinished.remove(transfer) && transfer.hasBegun()) {
            send(transfer, new TransferChunk(true, false, new byte[0]));
        }
    }

    /** Takes the count of reliable packets that have arrived, and returns the bytes of chunks that it adds. */
    long acknowledge(long reliableCount, double now, double roundTrip) {
        while (!inFlight.isEmpty() && inFlight.firstLongKey() <= reliableCount) {
            Transfer transfer = inFlight.removeFirst();
            if (underWay.remove(transfer.row, transfer)) {
                known.acknowledge(transfer.row, transfer.header.frame());
            }
        }
        return window.acknowledge(reliableCount, now, roundTrip);
    }

    /** Shows the projections that it keeps, which their histories may have let go. */
    void showWords(Consumer<int[]> marker) {
        unfinished.forEach(transfer -> marker.accept(transfer.version.version.projection()));
        transferred.values().forEach(baseline -> marker.accept(baseline.version.projection()));
    }

    void clear() {
        underWay.clear();
        unfinished.clear();
        inFlight.clear();
        transferred.clear();
    }

    /** Returns the row's transfer, which is a new one unless the last has yet to arrive. */
    private Transfer begin(int row, StateHeader header) {
        Transfer transfer = underWay.get(row);
        if (transfer == null) {
            transfer = new Transfer(known, row, transferred.get(row), codec, header);
            underWay.put(row, transfer);
            unfinished.add(transfer);
        }
        return transfer;
    }

    private void finish(Transfer transfer) {
        while (!transfer.isAllSent()) {
            sendChunk(transfer, Integer.MAX_VALUE);
        }
        unfinished.remove(transfer);
    }

    private int sendChunk(Transfer transfer, int mostBytes) {
        TransferChunk chunk = transfer.next(mostBytes);
        send(transfer, chunk);
        window.sent(channel.reliableOut(), chunk.bytes().length);
        if (chunk.last()) {
            inFlight.put(channel.reliableOut(), transfer);
            known.setNeededUntil(transfer.row, channel.reliableOut());
            transferred.put(transfer.row, transfer.version);
        }
        return Byte.SIZE * chunk.bytes().length;
    }

    private void send(Transfer transfer, TransferChunk chunk) {
        StateHeader header = chunk.last()
                ? transfer.header
                : new StateHeader(0, transfer.header.frame(), transfer.header.timeState(), NEVER_COMPLETE, 0, null);
        VersionHistory history = known.history(transfer.row);
        StatePacket packet = new StatePacket();
        EncodedEntry entry = new EncodedEntry(history.actor.number, EntryHead.CHUNK, chunk.encode());
        codec.traffic().add(history.classHash, packet.add(transfer.row, entry, header.predictedHere() > 0));
        known.noteSent(transfer.row, header.frame());
        channel.sendReliable(packet.encode(header, new BitWriter()));
    }
}
