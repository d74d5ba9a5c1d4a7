package dev.madang.net.wire;

import dev.madang.net.transport.Link;
import org.jspecify.annotations.Nullable;

/** A link that speaks in packets, keeps count, and remembers why it closed. */
public final class Channel {
    /** Takes one packet. It may throw {@link MalformedPacket}, which closes the channel. */
    public interface Receiver {
        void receive(PacketKind kind, BitReader in, boolean reliable);
    }

    private final Link link;
    private final SequenceWindow unreliableIn = new SequenceWindow();
    private long unreliableOut;
    private long reliableOut;
    private long reliableIn;
    private long bytesOut;
    private long bytesIn;
    private @Nullable String closedBecause;

    public Channel(Link link) {
        this.link = link;
    }

    public static boolean fitsDatagram(BitWriter packet) {
        return packet.size() <= Link.MAX_DATAGRAM * Byte.SIZE;
    }

    public void sendDatagram(BitWriter packet) {
        link.sendDatagram(counted(packet));
    }

    public void sendReliable(BitWriter packet) {
        reliableOut++;
        link.sendReliable(counted(packet));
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
        BitWriter packet = PacketKind.MESSAGE.begin();
        message.write(packet, classes);
        sendReliable(packet);
    }

    /** Reads a message, or returns null if it is a duplicate. */
    public @Nullable Message readMessage(BitReader in, boolean reliable, ClassTable classes, boolean fromClient) {
        if (!reliable) {
            long sequence = in.readCounter();
            if (!unreliableIn.isNew(sequence)) {
                return null;
            }
            unreliableIn.add(sequence);
        }
        return Message.read(in, classes, fromClient);
    }

    /** Hands over all that has arrived. */
    public void receive(Receiver receiver) {
        for (Link.Event event; closedBecause == null && (event = link.poll()) != null; ) {
            if (event instanceof Link.Closed closed) {
                closedBecause = printable(closed.reason());
            } else if (event instanceof Link.Received received) {
                bytesIn += received.bytes().length;
                reliableIn += received.reliable() ? 1 : 0;
                try {
                    BitReader in = new BitReader(received.bytes());
                    receiver.receive(PacketKind.read(in), in, received.reliable());
                } catch (MalformedPacket e) {
                    close("a packet was malformed: " + e.getMessage());
                }
            }
        }
    }

    public void close(String reason) {
        if (closedBecause == null) {
            closedBecause = printable(reason);
            link.close(closedBecause);
        }
    }

    /** Returns why either end closed the channel, or null while it is open. */
    public @Nullable String closedBecause() {
        return closedBecause;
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

    private byte[] counted(BitWriter packet) {
        byte[] bytes = packet.toBytes();
        bytesOut += bytes.length;
        return bytes;
    }

    /** A reason may quote the other end, which must not forge log lines or drive a terminal. */
    private static String printable(String reason) {
        return reason.substring(0, Math.min(reason.length(), 400)).replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
    }
}
