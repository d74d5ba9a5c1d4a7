package dev.madang.net.internal.wire;

import dev.madang.net.EndReason;
import dev.madang.net.transport.Link;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A link that speaks in packets of any size, keeps count, and remembers why it closed. It can outlast a lost link. */
public final class Channel {
    /** The most bytes in one packet from a server, and from a client. */
    public static final int MAX_FROM_SERVER = 64 << 20;

    public static final int MAX_FROM_CLIENT = 256 << 10;

    /** A longer packet goes in pieces, so that acknowledgements show its progress. */
    private static final int PIECE = 32 << 10;

    private static final int SERVER_WINDOW = 1 << 20;
    /** Starts the reason of a close that a peer meant, which tells it from one that the transport reports. */
    private static final String DELIBERATE = "!";

    /** Follows the name of the {@link EndReason}, and comes before the text. */
    private static final String SEPARATOR = ":";

    /** Takes one packet. It may throw {@link MalformedPacket}, which closes the channel. */
    public interface Receiver {
        void receive(PacketKind kind, BitReader in, boolean reliable);
    }

    private final boolean atServer;
    private final ReliableQueue reliable;
    private final SequenceWindow unreliableIn = new SequenceWindow();
    private Link link;
    private @Nullable ByteArrayOutputStream pieces;
    private long unreliableOut;
    private long reliableOut;
    private long reliableIn;
    private long bytesOut;
    private long bytesIn;
    private @Nullable String closedBecause;
    private EndReason endReason = EndReason.OTHER;
    private boolean lost;

    public Channel(Link link, boolean atServer) {
        this.link = link;
        this.atServer = atServer;
        reliable = new ReliableQueue(link, atServer ? SERVER_WINDOW : Long.MAX_VALUE);
    }

    public static boolean fitsDatagram(BitWriter packet) {
        return packet.size() <= Link.MAX_DATAGRAM * Byte.SIZE;
    }

    public void sendDatagram(BitWriter packet) {
        if (closedBecause == null) {
            byte[] bytes = packet.toBytes();
            bytesOut += bytes.length;
            link.sendDatagram(bytes);
        }
    }

    public void sendReliable(BitWriter packet) {
        byte[] bytes = packet.toBytes();
        int limit = atServer ? MAX_FROM_SERVER : MAX_FROM_CLIENT;
        if (bytes.length > limit) {
            throw new IllegalArgumentException(
                    "A message of " + bytes.length + " bytes is over the limit of " + limit + "; split it");
        }
        if (bytes.length <= PIECE) {
            enqueue(bytes);
            return;
        }
        for (int from = 0; from < bytes.length; from += PIECE) {
            int length = Math.min(PIECE, bytes.length - from);
            BitWriter head = PacketKind.PIECE.begin();
            head.writeBit(from + length == bytes.length);
            byte[] piece = Arrays.copyOf(head.toBytes(), 1 + length);
            System.arraycopy(bytes, from, piece, 1, length);
            enqueue(piece);
        }
    }

    /** Sends a message the way its handler asks; one too long for a datagram goes reliably. */
    public void send(Message message, ClassTable classes) {
        if (!message.handler().reliable()) {
            BitWriter packet = PacketKind.MESSAGE.begin();
            packet.writeUnsigned(++unreliableOut);
            message.write(packet, classes);
            if (fitsDatagram(packet)) {
                sendDatagram(packet);
                return;
            }
        }
        sendReliable(message, classes);
    }

    public void sendReliable(Message message, ClassTable classes) {
        BitWriter packet = PacketKind.MESSAGE.begin();
        message.write(packet, classes);
        sendReliable(packet);
    }

    /** Reads a message, or returns null if it is a duplicate. */
    public @Nullable Message readMessage(BitReader in, boolean isReliable, ClassTable classes) {
        if (!isReliable) {
            long sequence = in.readCounter();
            if (!unreliableIn.isNew(sequence)) {
                return null;
            }
            unreliableIn.add(sequence);
        }
        return Message.read(in, classes, atServer);
    }

    /** Hands over the next packet, and returns its size; -1 if none has arrived. */
    public int receive(Receiver receiver) {
        Link.Event event = closedBecause == null ? link.poll() : null;
        if (event instanceof Link.Closed closed) {
            noteClose(closed.reason());
        }
        if (!(event instanceof Link.Received received)) {
            return -1;
        }
        bytesIn += received.bytes().length;
        reliableIn += received.reliable() ? 1 : 0;
        try {
            take(received.bytes(), received.reliable(), receiver);
        } catch (MalformedPacket e) {
            close("a packet was malformed: " + e.getMessage());
        }
        return received.bytes().length;
    }

    /** Takes the other end's count of reliable packets, and tells whether it has grown. */
    public boolean acknowledge(long reliableCount) {
        return reliable.acknowledge(reliableCount);
    }

    /** Returns how many reliable bytes are held back until the other end has caught up. */
    public long bytesWaiting() {
        return reliable.bytesWaiting();
    }

    public byte[] serverPin() {
        return link.serverPin();
    }

    /** Gives up the link as lost, unless it has closed already. Reliable packets are kept for {@link #resume}. */
    public void abandon() {
        if (closedBecause == null) {
            lost = true;
            closedBecause = "the connection was replaced";
            link.close(closedBecause);
        }
    }

    /**
     * Goes on over the link of another channel, which ends with no word to its peer.
     *
     * @param reliableCount how many of this channel's reliable packets the other end has
     */
    public void resume(Channel newChannel, long reliableCount) {
        abandon();
        if (!lost || !reliable.isPossible(reliableCount)) {
            throw new MalformedPacket("the count of packets fits no session");
        }
        link = newChannel.link;
        newChannel.closedBecause = "its link has passed to an earlier session";
        closedBecause = null;
        lost = false;
        if (atServer) {
            link.sendReliable(new Receipt(reliableIn).encode().toBytes());
        }
        reliable.resume(link, reliableCount);
    }

    /** Closes it for good, even if its link was lost before. */
    public void close(EndReason reason, String text) {
        if (closedBecause == null || lost) {
            lost = false;
            endReason = reason;
            closedBecause = printable(text);
            link.close(DELIBERATE + reason + SEPARATOR + closedBecause);
        }
    }

    /** Closes it for a fault that only its text describes. */
    public void close(String text) {
        close(EndReason.OTHER, text);
    }

    /** Returns what kind of end {@link #closedBecause} describes. */
    public EndReason endReason() {
        return endReason;
    }

    private void noteClose(String reason) {
        lost = !reason.startsWith(DELIBERATE);
        endReason = lost ? EndReason.CONNECTION_LOST : EndReason.OTHER;
        String text = reason.substring(lost ? 0 : DELIBERATE.length());
        for (EndReason named : EndReason.values()) {
            if (reason.startsWith(DELIBERATE + named + SEPARATOR)) {
                endReason = named;
                text = text.substring((named + SEPARATOR).length());
            }
        }
        closedBecause = printable(text);
    }

    /** Returns why the channel closed, or null while it is open. */
    public @Nullable String closedBecause() {
        return closedBecause;
    }

    /** Tells whether it closed though neither end meant it to, and so may yet go on. */
    public boolean isLost() {
        return lost;
    }

    public long reliableOut() {
        return reliableOut;
    }

    public long reliableIn() {
        return reliableIn;
    }

    public long bytesOut() {
        return bytesOut;
    }

    public long bytesIn() {
        return bytesIn;
    }

    private void enqueue(byte[] bytes) {
        reliableOut++;
        bytesOut += bytes.length;
        reliable.add(bytes);
    }

    private void take(byte[] bytes, boolean isReliable, Receiver receiver) {
        int limit = atServer ? MAX_FROM_CLIENT : MAX_FROM_SERVER;
        if (bytes.length - 1 + (pieces == null ? 0 : pieces.size()) > limit) {
            throw new MalformedPacket("a message has more than " + limit + " bytes");
        }
        BitReader in = new BitReader(bytes);
        PacketKind kind = PacketKind.read(in);
        if (kind != PacketKind.PIECE || !isReliable) {
            receiver.receive(kind, in, isReliable);
            return;
        }
        pieces = pieces == null ? new ByteArrayOutputStream() : pieces;
        pieces.write(bytes, 1, bytes.length - 1);
        if (in.readBit()) {
            BitReader whole = new BitReader(pieces.toByteArray());
            pieces = null;
            receiver.receive(PacketKind.read(whole), whole, true);
        }
    }

    /** A reason may quote the other end, which must not forge log lines or drive a terminal. */
    public static String printable(String reason) {
        return reason.substring(0, Math.min(reason.length(), 300)).replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
    }
}
