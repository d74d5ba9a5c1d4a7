package dev.madang.net.internal.wire;

import dev.madang.net.transport.Link;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;

/**
 * What a client needs beside a snapshot to predict actors that are not its own. A snapshot has as many of these datagrams as it
 * needs, which is often none.
 *
 * @param leaving the numbers of the actors that it will soon stop predicting, so that it lets them fall back into the past
 */
public record PredictionNotes(long frame, LongList leaving, List<PawnInputs> pawns) {
    /** The most bits of one pawn's inputs. */
    public static final int CAPACITY = (Link.MAX_DATAGRAM - 16) * Byte.SIZE;

    /** Packs the notes of a snapshot into datagrams. The pawns' inputs come encoded, since all clients share them. */
    public static List<BitWriter> encode(long frame, LongList leaving, List<BitWriter> pawns) {
        List<BitWriter> packets = new ArrayList<>();
        BitWriter packet = null;
        for (int i = 0; i < leaving.size() + pawns.size(); i++) {
            BitWriter note = i < leaving.size() ? encode(leaving.getLong(i)) : pawns.get(i - leaving.size());
            if (packet == null || packet.size() + note.size() + 3 > Link.MAX_DATAGRAM * Byte.SIZE) {
                packet = PacketKind.INPUT.begin();
                packet.writeUnsigned(frame);
                packets.add(packet);
            }
            packet.writeBit(true);
            packet.writeBit(i < leaving.size());
            packet.append(note);
        }
        packets.forEach(each -> each.writeBit(false));
        return packets;
    }

    public static PredictionNotes read(BitReader in, ClassTable classes) {
        PredictionNotes notes = new PredictionNotes(in.readCounter(), new LongArrayList(), new ArrayList<>());
        while (in.readBit()) {
            if (in.readBit()) {
                notes.leaving.add(in.readCounter());
            } else {
                notes.pawns.add(PawnInputs.read(in, classes));
            }
        }
        return notes;
    }

    private static BitWriter encode(long number) {
        BitWriter note = new BitWriter();
        note.writeUnsigned(number);
        return note;
    }
}
