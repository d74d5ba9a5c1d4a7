package dev.madang.net.wire;

import dev.madang.engine.StateClass;
import dev.madang.state.codec.MessageHandler;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Objects;

/**
 * One call of an {@code @Rpc} method.
 *
 * @param frame the sender's frame; the receiver runs it when it has come that far
 */
@SuppressWarnings("ArrayRecordComponent")
public record Message(long frame, long actorId, StateClass part, MessageHandler handler, int[] words) {

    public void write(BitWriter out, ClassTable classes) {
        out.writeUnsigned(frame);
        out.writeUnsigned(actorId);
        classes.write(out, part);
        out.writeIndex(part.handlers().indexOf(handler), part.handlers().size());
        DeltaWriter.write(out, handler.codec().type(), words, null);
    }

    public static Message read(BitReader in, ClassTable classes, boolean fromClient) {
        long frame = in.readCounter();
        long actorId = in.readUnsigned();
        StateClass part = classes.read(in);
        MessageHandler handler =
                part.handlers().get(in.readIndex(part.handlers().size()));
        return new Message(
                frame,
                actorId,
                part,
                handler,
                DeltaReader.read(in, handler.codec().type(), null, fromClient));
    }

    public Object value() {
        return Objects.requireNonNull(handler.codec().decode(words));
    }

    /** Returns the ids of the actors that the handler will want: those in the message, and its own. */
    public LongList namedActors() {
        LongList ids = Shapes.references(handler.codec().type(), words);
        ids.add(actorId);
        return ids;
    }
}
