package dev.madang.net.internal.server;

import static dev.madang.net.internal.server.KnownActors.NEVER;
import static dev.madang.net.internal.server.KnownActors.NO_ROW;

import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.engine.TimeState;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.registry.Catalog;
import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.Channel;
import dev.madang.net.internal.wire.Hello;
import dev.madang.net.internal.wire.InputPacket;
import dev.madang.net.internal.wire.PredictionNotes;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.transport.Link;
import dev.madang.world.GameRules;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Brings one client's actors up to date. An actor is in every snapshot until the client acknowledges its newest version,
 * each time as a difference from the last one acknowledged, so no packet is ever resent.
 */
final class Replicator {
    /** When bandwidth is short, an actor this many metres away has half the urgency of one at the viewpoint. */
    private static final float HALF_URGENCY_METRES = 10;

    private static final double ESSENTIAL = 1e6;

    /** A client's own actors and the rules count this many times over, so they keep their pace while the rest slow down. */
    private static final double OWN = 32;

    /** The share of a slow link that other actors get, however much prediction needs. */
    private static final double LEAST_SHARE = 0.2;

    /** The share of the budget that large actors get, however much the others need. */
    private static final double LEAST_STREAM_SHARE = 0.25;

    /** What an acknowledgement needs to know of a datagram. */
    @SuppressWarnings("ArrayRecordComponent")
    private record SentDatagram(long frame, int[] rows) {}

    final KnownActors known;

    private final Channel channel;
    private final Catalog catalog;
    private final int tickRate;
    private final SnapshotPacker packer;
    private final StreamSender stream;
    private final SharedInputs sharedInputs;
    private final BandwidthBudget budget = new BandwidthBudget();
    private final Long2ObjectLinkedOpenHashMap<SentDatagram> datagramsInFlight = new Long2ObjectLinkedOpenHashMap<>();
    private CongestionControl rate = new CongestionControl();

    /** The bits of the last snapshot that no budget paid for: headers, and what the client predicts. */
    private double overhead;

    /** The last acknowledgement. A client repeats it in every input packet until another datagram arrives. */
    private long ackSequence;

    private int ackBits;
    private long reliableCount;
    private boolean ackApplied = true;

    /** The seconds for which the client has been connected. */
    private double now;

    private int unconfirmedRemovals;
    private long lastSequence;
    private long lastFrame;

    Replicator(Channel channel, Hello hello, ServerContext context) {
        this.channel = channel;
        known = new KnownActors(context.netActors().histories);
        catalog = hello.classes().catalog();
        tickRate = hello.tickRate();
        packer = context.packer();
        sharedInputs = context.sharedInputs();
        stream = new StreamSender(channel, context.codec(), known);
    }

    /** Tells whether the client has an actor, or is getting it. One that has just ended counts. */
    boolean has(NetActor actor) {
        return known.has(actor.number);
    }

    /** Returns how many actors are remembered only until the client says that they are gone. */
    int unconfirmedRemovals() {
        return unconfirmedRemovals;
    }

    void show(NetActor actor, Recipient recipient, long frame) {
        int row = known.rowOf(actor.number);
        if (row == NO_ROW) {
            row = known.add(actor.historyFor(catalog, tickRate, recipient, frame), frame);
        } else if (known.isHidden(row) || known.history(row).recipient != recipient) {
            stream.cancel(row);
            known.startOver(row, actor.historyFor(catalog, tickRate, recipient, frame), frame);
        }
        if (actor.gone) {
            known.end(row, frame);
        }
        if (known.needsSending(row)) {
            known.queue.add(actor.number, row);
        }
    }

    /** Has the client lose an actor that it {@link #has}. */
    void hide(NetActor actor, long frame) {
        int row = known.rowOf(actor.number);
        stream.cancel(row);
        known.hide(row, frame);
        known.queue.add(actor.number, row);
    }

    /** Makes sure that an actor which the client {@link #has} exists there when the next reliable message runs. */
    void introduce(NetActor actor, long frame, TimeState timeState) {
        int row = known.rowOf(actor.number);
        if (known.acked(row) == NEVER) {
            stream.sendNow(row, actor.gone ? frame - 1 : frame, timeState);
        }
    }

    /** Keeps an actor that the client {@link #has} there until the reliable message just sent has run. */
    void keep(NetActor actor) {
        known.setNeededUntil(known.rowOf(actor.number), channel.reliableOut());
    }

    void showWords(Consumer<int[]> marker) {
        stream.showWords(marker);
    }

    void elapse(double seconds) {
        now += seconds;
        rate.elapse(seconds);
    }

    /** Forgets what is known of the link, since the client has another. */
    void resetSendRate() {
        rate = new CongestionControl();
    }

    /** Returns what the client is to an actor, or null if it lacks it. */
    @Nullable
    Recipient recipientOf(NetActor actor) {
        return has(actor) ? known.history(known.rowOf(actor.number)).recipient : null;
    }

    /** Does a snapshot's housekeeping for a client that cannot get it. */
    void skipSnapshot(long frame) {
        findDue(frame, new ResendSchedule(1, 1, 0));
    }

    void acknowledge(InputPacket acks) {
        if (acks.reliableCount() != reliableCount) {
            reliableCount = acks.reliableCount();
            rate.chunksArrived(stream.acknowledge(reliableCount, now, rate.acknowledgementTime()));
        }
        rate.acknowledge(acks.ackSequence(), acks.ackBits());
        if (acks.ackSequence() != ackSequence || acks.ackBits() != ackBits) {
            applyAcknowledgement();
            ackSequence = acks.ackSequence();
            ackBits = acks.ackBits();
            ackApplied = false;
        }
    }

    /** Marks the rows of the datagrams that have arrived. That waits for a snapshot, which has to fetch those rows anyway. */
    void applyAcknowledgement() {
        boolean needless = ackApplied || datagramsInFlight.isEmpty();
        ackApplied = true;
        if (needless) {
            return;
        }
        // Oldest first, and no further back than there is anything to acknowledge.
        long oldest = Math.max(datagramsInFlight.firstLongKey(), ackSequence - Integer.SIZE + 1);
        for (long sequence = oldest; sequence <= ackSequence; sequence++) {
            if ((ackBits >>> (int) (ackSequence - sequence) & 1) != 0) {
                acknowledge(datagramsInFlight.remove(sequence));
            }
        }
    }

    void sendSnapshot(
            long frame,
            TimeState timeState,
            StateHeader.@Nullable Echo echo,
            InterestSet interest,
            int bytesPerSecond) {
        int interval = SnapshotRate.snapshotInterval(tickRate);
        double seconds = interval / (tickRate * (double) timeState.timeScale());
        findDue(
                frame,
                new ResendSchedule(
                        interval, rate.copiesToOutlastLoss(), interval * (2 + rate.acknowledgementTime() / seconds)));
        lastFrame = frame;
        double allowed = Math.min(
                Byte.SIZE * seconds * bytesPerSecond,
                (double) SnapshotPacker.PACKETS_PER_SNAPSHOT * StatePacket.CAPACITY);
        double carried = Byte.SIZE * seconds * rate.bytesPerSecond();
        carried = Math.max(carried - overhead, LEAST_SHARE * carried);
        double granted = Math.min(Math.min(allowed, carried), Byte.SIZE * rate.room());
        budget.refill(granted);

        packPredicted(frame, timeState);
        IntArrayList chosen = budget.choose(packer.others, known, row -> urgency(row, frame, interest));
        if ((chosen.size() < packer.others.size() || stream.hasWork()) && carried < allowed) {
            rate.wantMore(seconds);
        }
        long paid = packOthers(chosen, frame, timeState);
        budget.spend(paid);
        budget.spend(stream.sendSome(Math.max(budget.left(), LEAST_STREAM_SHARE * granted)));
        overhead = (double) (sendNotes(frame, interest) + sendDatagrams(frame, timeState, echo) - paid);
    }

    /** Forgets all that the client has, when it leaves or starts over. */
    void clear() {
        known.clear();
        datagramsInFlight.clear();
        stream.clear();
    }

    /** Begins a snapshot by telling the packer which rows are due, and drops from the queue those that need nothing more. */
    private void findDue(long frame, ResendSchedule resends) {
        known.queue.listRows(packer.others);
        known.prefetch(packer.others.elements(), packer.others.size());
        packer.begin(frame);
        unconfirmedRemovals = 0;
        known.queue.admit(row -> known.startWaiting(row, lastFrame));
        known.queue.retain(row -> {
            if (known.isGone(row)) {
                stream.cancel(row);
                if (known.isUnsent(row)) {
                    known.remove(row);
                    return false;
                }
                unconfirmedRemovals++;
            } else if (!known.needsSending(row)) {
                known.stopWaiting(row);
                return false;
            }
            if (!known.mayWait(row, frame, resends)) {
                (known.concernsPrediction(row) ? packer.predicted : packer.others).add(row);
            }
            return true;
        });
    }

    private void packPredicted(long frame, TimeState timeState) {
        IntArrayList rows = packer.predicted;
        for (int i = 0; i < rows.size(); i++) {
            if (pack(rows.getInt(i), frame, true) == SnapshotPacker.TOO_LARGE) {
                stream.sendPredicted(rows.getInt(i), frame, timeState, rows.size());
            }
        }
    }

    /** Returns the bits that they take in datagrams. */
    private long packOthers(IntArrayList rows, long frame, TimeState timeState) {
        long total = 0;
        for (int i = 0; i < rows.size(); i++) {
            int row = rows.getInt(i);
            int bits = pack(row, frame, false);
            if (bits == SnapshotPacker.NO_ROOM) {
                break;
            }
            if (bits == SnapshotPacker.TOO_LARGE) {
                stream.begin(row, frame, timeState);
                bits = 0;
            }
            known.noteTurn(row, frame, bits);
            total += bits;
        }
        return total;
    }

    private int pack(int row, long frame, boolean forPrediction) {
        // Encoding a large actor only to measure it would cost as much as sending it.
        boolean stillLarge = known.isLarge(row)
                && !known.isGone(row)
                && (stream.isUnderWay(row) || known.history(row).baselineFor(known.acked(row), frame) == null);
        return stillLarge ? SnapshotPacker.TOO_LARGE : packer.add(known, row, forPrediction);
    }

    /** Returns their bits, with those of the transport's headers. They go first, so that the snapshot finds them there. */
    private long sendNotes(long frame, InterestSet interest) {
        List<BitWriter> pawns = new ArrayList<>(0);
        for (SharedInputs.Encoded inputs : sharedInputs.encoded()) {
            if (recipientOf(inputs.pawn()) == Recipient.PEER) {
                pawns.add(inputs.bits());
            }
        }
        long total = 0;
        for (BitWriter packet : PredictionNotes.encode(frame, interest.neighbours.leaving(), pawns)) {
            channel.sendDatagram(packet);
            total += packet.size() + Link.HEADER_BYTES * Byte.SIZE;
        }
        return total;
    }

    /** Returns their bits, with those of the transport's headers. */
    private long sendDatagrams(long frame, TimeState timeState, StateHeader.@Nullable Echo echo) {
        long total = 0;
        for (int i = 0; i < packer.packetCount(); i++) {
            StatePacket packet = packer.packetAt(i);
            StateHeader header = new StateHeader(
                    ++lastSequence,
                    frame,
                    timeState,
                    packer.predicted.size(),
                    packet.predictedEntries(),
                    i == 0 ? echo : null);
            BitWriter bits = packer.encode(packet, header);
            channel.sendDatagram(bits);
            datagramsInFlight.put(lastSequence, new SentDatagram(frame, packet.rows()));
            rate.sent(lastSequence, bits.size() / Byte.SIZE, i == 0);
            total += bits.size() + Link.HEADER_BYTES * Byte.SIZE;
        }
        while (datagramsInFlight.get(datagramsInFlight.firstLongKey()).frame < frame - 4L * Protocol.WINDOW) {
            datagramsInFlight.removeFirst();
        }
        return total;
    }

    /** It grows for as long as an actor waits, so none starves. */
    private double urgency(int row, long frame, InterestSet interest) {
        VersionHistory history = known.history(row);
        NetActor actor = history.actor;
        boolean own = history.recipient == Recipient.OWNER || GameRules.class.isAssignableFrom(actor.type.type());
        return (own && known.acked(row) == NEVER ? ESSENTIAL : actor.settings.priority() * (own ? OWN : 1))
                * (double) (frame - known.waitingSince(row))
                / (1 + (own ? 0 : interest.distanceTo(actor)) / HALF_URGENCY_METRES);
    }

    private void acknowledge(@Nullable SentDatagram datagram) {
        if (datagram != null) {
            known.prefetch(datagram.rows, datagram.rows.length);
            for (int row : datagram.rows) {
                known.acknowledge(row, datagram.frame);
            }
        }
    }
}
