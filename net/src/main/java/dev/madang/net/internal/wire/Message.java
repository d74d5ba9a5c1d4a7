package dev.madang.net.internal.wire;

import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call of an {@code @Rpc} method.
 *
 * @param frame the sender's frame; the receiver runs it when it has come that far
 * @param target the actor as it was at the sending, where snapshots would not bring the handler what it needs
 */
@SuppressWarnings("ArrayRecordComponent")
public record Message(
        long frame,
        long actorId,
        StateClass part,
        MessageHandler handler,
        int[] words,
        @Nullable Target target) {

    public record Target(Recipient recipient, int[] projection) {}

    public Message with(Target attached) {
        return new Message(frame, actorId, part, handler, words, attached);
    }

    public void write(BitWriter out, ClassTable classes) {
        out.writeUnsigned(frame);
        out.writeUnsigned(actorId);
        classes.write(out, part);
        out.writeIndex(part.handlers().indexOf(handler), part.handlers().size());
        DeltaWriter.write(out, handler.codec().type(), words, null);
        out.writeBit(target != null);
        if (target != null) {
            ProjectionCodec.writeRecipient(out, target.recipient);
            new ProjectionCodec(classes).write(out, target.recipient, target.projection, null);
        }
    }

    public static Message read(BitReader in, ClassTable classes, boolean fromClient) {
        long frame = in.readCounter();
        long actorId = in.readUnsigned();
        StateClass part = classes.read(in);
        MessageHandler handler =
                part.handlers().get(in.readIndex(part.handlers().size()));
        int[] words = DeltaReader.read(in, handler.codec().type(), null, fromClient);
        Target target = null;
        if (in.readBit() && !fromClient) {
            Recipient recipient = ProjectionCodec.readRecipient(in);
            int[] projection = new ProjectionCodec(classes).read(in, recipient, null);
            target = new Target(recipient, Records.flatten(classes.catalog(), projection, recipient));
            if (Records.id(target.projection) != actorId) {
                throw new MalformedPacket("a message brings another actor than its own");
            }
        }
        return new Message(frame, actorId, part, handler, words, target);
    }

    public Object value(Catalog catalog) {
        return Objects.requireNonNull(handler.codec().decode(catalog, words));
    }

    /** Returns the ids of the actors that the handler will want: those in the message, and its own. */
    public LongList namedActors() {
        LongList ids = TypeLayouts.references(handler.codec().type(), words);
        ids.add(actorId);
        return ids;
    }
}
