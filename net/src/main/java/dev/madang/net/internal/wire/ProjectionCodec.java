package dev.madang.net.internal.wire;

import dev.madang.internal.codec.Packing;
import dev.madang.internal.codec.StateField;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.rope.RopeStore;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encodes an actor's projection, whole or as its difference from an earlier one. */
public final class ProjectionCodec {
    private record Part(StateClass type, int key, int start) {
        boolean matches(Part other) {
            return type == other.type && key == other.key;
        }
    }

    private static final List<Recipient> RECIPIENTS = List.of(
            Recipient.OBSERVER,
            Recipient.OWNER,
            Recipient.PREDICTOR,
            Recipient.GUEST,
            Recipient.EXTRAPOLATOR,
            Recipient.PEER);

    private final ClassTable classes;
    private final StateWriter decoded = new StateWriter();

    public ProjectionCodec(ClassTable classes) {
        this.classes = classes;
    }

    public static void writeRecipient(BitWriter out, Recipient recipient) {
        out.writeIndex(RECIPIENTS.indexOf(recipient), RECIPIENTS.size());
    }

    public static Recipient readRecipient(BitReader in) {
        return RECIPIENTS.get(in.readIndex(RECIPIENTS.size()));
    }

    public void write(BitWriter out, Recipient recipient, int[] projection, int @Nullable [] baseline) {
        List<Part> parts = partsOf(projection, recipient);
        List<Part> baseParts = partsOf(baseline, recipient);
        boolean sameParts = parts.size() == baseParts.size();
        for (int i = 0; sameParts && i < parts.size(); i++) {
            sameParts = parts.get(i).matches(baseParts.get(i));
        }
        if (baseline == null) {
            out.writeUnsigned(Records.id(projection));
        } else {
            out.writeBit(sameParts);
        }
        if (!sameParts) {
            out.writeUnsigned(parts.size());
            for (Part part : parts) {
                classes.write(out, part.type);
                out.writeUnsigned(part.key);
            }
        }
        for (Part part : parts) {
            WordCursor value = new WordCursor(projection, part.start);
            WordCursor base = baseOf(part, baseParts, baseline);
            for (StateField field : part.type.fields(recipient)) {
                DeltaWriter writer = new DeltaWriter(out, classes.catalog().ropes());
                writer.write(field.type(), value, base, packingOf(field, recipient));
                if (writer.outOfRange) {
                    classes.warnOutOfRange(part.type, field);
                }
            }
        }
    }

    public int[] read(BitReader in, Recipient recipient, int @Nullable [] baseline) {
        List<Part> baseParts = partsOf(baseline, recipient);
        Records.begin(decoded, baseline == null ? in.readUnsigned() : Records.id(baseline));
        DeltaReader values = new DeltaReader(in, decoded, false);
        for (Part part : baseline != null && in.readBit() ? baseParts : readParts(in)) {
            Records.beginPart(decoded, part.type, part.key);
            WordCursor base = baseOf(part, baseParts, baseline);
            for (StateField field : part.type.fields(recipient)) {
                // Interpolation works on a smooth array's words.
                RopeStore ropes = field.smooth() ? null : classes.catalog().ropes();
                values.readField(field.type(), base, packingOf(field, recipient), ropes);
            }
        }
        Records.finish(decoded);
        return decoded.toArray();
    }

    /** Reads an actor's part, and then those of components with rising keys. */
    private List<Part> readParts(BitReader in) {
        List<Part> parts = new ArrayList<>();
        int lastKey = -1;
        for (int left = in.readCount(); left > 0; left--) {
            Part part = new Part(classes.read(in), (int) in.readUnsigned(Integer.MAX_VALUE), 0);
            if (part.key <= lastKey || part.type.isActor() != parts.isEmpty() || (part.key == 0) != parts.isEmpty()) {
                throw new MalformedPacket("an actor's parts are out of order");
            }
            lastKey = part.key;
            parts.add(part);
        }
        if (parts.isEmpty()) {
            throw new MalformedPacket("an actor has no class");
        }
        return parts;
    }

    private static Packing packingOf(StateField field, Recipient recipient) {
        Packing declared = field.packing();
        return recipient.rounds() || declared.step() == 0 ? declared : new Packing(0, declared.min(), declared.max());
    }

    private List<Part> partsOf(int @Nullable [] projection, Recipient recipient) {
        List<Part> parts = new ArrayList<>();
        if (projection != null) {
            for (RecordCursor cursor = new RecordCursor(classes.catalog(), projection, recipient);
                    cursor.nextPart(); ) {
                parts.add(new Part(cursor.type(), cursor.key(), cursor.end()));
            }
        }
        return parts;
    }

    private static WordCursor baseOf(Part part, List<Part> baseParts, int @Nullable [] baseline) {
        for (Part base : baseParts) {
            if (base.matches(part)) {
                return new WordCursor(baseline, base.start);
            }
        }
        return WordCursor.zeros();
    }
}
