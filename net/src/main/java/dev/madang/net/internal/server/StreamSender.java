package dev.madang.net.internal.server;

import static java.util.Objects.requireNonNull;

import dev.madang.internal.engine.TimeState;
import dev.madang.net.internal.wire.Channel;
import dev.madang.net.internal.wire.EntryHead;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.internal.wire.TransferChunk;
import dev.madang.net.internal.wire.VersionCodec;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/**
 * Sends one client the actors that cannot go in datagrams. A large one goes in chunks, within the client's budget, so that
 * neither the other actors nor messages wait for it. No more is sent of an actor until its transfer has arrived.
 */
final class StreamSender {
    /** Below this a chunk is mostly headers. */
    private static final int LEAST_CHUNK_BYTES = 256;

    /** A header with this claims entries that never come, so the client does not take its packet for a whole snapshot. */
    private static final int NEVER_COMPLETE = Integer.MAX_VALUE;

    private final Channel channel;
    private final VersionCodec codec;

    /** They take turns, so that a small edit of one actor does not wait for all of another. */
    private final Deque<ActorChannel> unfinished = new ArrayDeque<>();

    private final Long2ObjectLinkedOpenHashMap<StatePacket> inFlight = new Long2ObjectLinkedOpenHashMap<>();

    StreamSender(Channel channel, VersionCodec codec) {
        this.channel = channel;
        this.codec = codec;
    }

    boolean hasWork() {
        return !unfinished.isEmpty();
    }

    /** Begins a transfer that {@link #sendSome} will carry on, unless the last one has yet to arrive. */
    void begin(ActorChannel actor, long frame, TimeState time) {
        if (!actor.streaming) {
            begin(actor, new StateHeader(0, frame, time, NEVER_COMPLETE, 0, null));
            unfinished.add(actor);
        }
    }

    /** Sends all of an actor at once, since the next reliable message needs it. */
    void sendNow(ActorChannel actor, long frame, TimeState time) {
        if (!actor.streaming) {
            begin(actor, new StateHeader(0, frame, time, NEVER_COMPLETE, 0, null));
        }
        finish(actor);
    }

    /** Sends all of a predicted actor at once, as one of the entries without which its frame is not complete. */
    void sendPredicted(ActorChannel actor, long frame, TimeState time, int predictedInFrame) {
        if (!actor.streaming) {
            begin(actor, new StateHeader(0, frame, time, predictedInFrame, 1, null));
        }
        finish(actor);
    }

    /** Sends about as many bits as it is allowed, and returns how many. */
    long sendSome(double allowed) {
        long bits = 0;
        while (bits < allowed && hasWork() && channel.bytesWaiting() == 0) {
            ActorChannel actor = unfinished.remove();
            bits += sendChunk(
                    actor, Math.max(LEAST_CHUNK_BYTES, (int) ((allowed - bits) / Byte.SIZE / (unfinished.size() + 1))));
            if (actor.transfer != null) {
                unfinished.add(actor);
            }
        }
        return bits;
    }

    /** Gives up a transfer, since the client is to lose the actor or see it otherwise. */
    void cancel(ActorChannel actor) {
        Transfer transfer = actor.transfer;
        if (transfer != null) {
            if (transfer.hasBegun()) {
                send(actor, transfer, new TransferChunk(true, false, new byte[0]));
            }
            actor.transfer = null;
            actor.streaming = false;
            unfinished.remove(actor);
        }
    }

    /** Hands over each transfer that is among the reliable packets that have arrived. */
    void acknowledge(long reliableCount, Consumer<StatePacket> arrived) {
        while (!inFlight.isEmpty() && inFlight.firstLongKey() <= reliableCount) {
            StatePacket packet = inFlight.removeFirst();
            packet.present.forEach(actor -> actor.streaming = false);
            arrived.accept(packet);
        }
    }

    void clear() {
        unfinished.clear();
        inFlight.clear();
    }

    private void begin(ActorChannel actor, StateHeader header) {
        actor.transfer = new Transfer(actor, codec, header);
        actor.streaming = true;
    }

    private void finish(ActorChannel actor) {
        while (actor.transfer != null) {
            sendChunk(actor, Integer.MAX_VALUE);
        }
        unfinished.remove(actor);
    }

    private int sendChunk(ActorChannel actor, int mostBytes) {
        Transfer transfer = requireNonNull(actor.transfer);
        TransferChunk chunk = transfer.next(mostBytes);
        StatePacket packet = send(actor, transfer, chunk);
        if (chunk.last()) {
            inFlight.put(channel.reliableOut(), packet);
            actor.neededUntil = channel.reliableOut();
            actor.transferred = transfer.version;
            actor.transfer = null;
        }
        return Byte.SIZE * chunk.bytes().length;
    }

    private StatePacket send(ActorChannel actor, Transfer transfer, TransferChunk chunk) {
        StateHeader header = chunk.last()
                ? transfer.header
                : new StateHeader(0, transfer.header.frame(), transfer.header.timeState(), NEVER_COMPLETE, 0, null);
        StatePacket packet = new StatePacket(header.frame(), 1);
        int bits = packet.add(actor, EntryHead.CHUNK, chunk.encode(), header.predictedHere() > 0);
        codec.traffic().add(actor.actor.type.hash(), bits);
        channel.sendReliable(packet.encode(header));
        return packet;
    }
}
