package dev.madang.net.internal.wire;

import dev.madang.internal.codec.Packing;
import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateType.Scalar;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.rope.Rope;
import dev.madang.internal.rope.RopeStore;
import org.jspecify.annotations.Nullable;

/** Reads what {@link DeltaWriter} wrote. The words that it gives are always a well-formed value of the type. */
public final class DeltaReader {
    /** These bound the memory that one value can claim: 128 MB, or 1 MB if a client sent it. */
    private static final int MAX_WORDS = 1 << 25;

    public static final int MAX_CLIENT_WORDS = 1 << 18;

    private final BitReader in;
    private final StateWriter out;
    private final boolean fromClient;

    /** Null where every value is to be flat, as inside a list. */
    private @Nullable RopeStore ropes;

    DeltaReader(BitReader in, StateWriter out, boolean fromClient) {
        this.in = in;
        this.out = out;
        this.fromClient = fromClient;
    }

    /**
     * Reads a whole message or input; a null baseline is all zeros.
     *
     * @param fromClient also refuses NaN and infinity, with which a client could poison the world
     */
    public static int[] read(BitReader in, StateType type, int @Nullable [] baseline, boolean fromClient) {
        return read(in, type, baseline, fromClient, Packing.NONE);
    }

    static int[] read(BitReader in, StateType type, int @Nullable [] baseline, boolean fromClient, Packing packing) {
        StateWriter out = new StateWriter();
        new DeltaReader(in, out, fromClient).read(type, new WordCursor(baseline, 0), packing);
        return out.toArray();
    }

    /** Reads a field, of which each large list becomes a rope if a store is given. */
    void readField(StateType type, WordCursor base, Packing packing, @Nullable RopeStore store) {
        ropes = store;
        read(type, base, packing);
    }

    private void read(StateType type, WordCursor base, Packing packing) {
        checkRoom();
        if (in.readBit()) {
            readChanged(type, base, packing);
        } else {
            keep(type, base);
        }
    }

    private void checkRoom() {
        if (out.position() > (fromClient ? MAX_CLIENT_WORDS : MAX_WORDS)) {
            throw new MalformedPacket("a value is too large");
        }
    }

    private void keep(StateType type, WordCursor base) {
        for (int left = base.lengthOf(type); left > 0; left--) {
            out.writeInt(base.next());
        }
    }

    private void readChanged(StateType type, WordCursor base, Packing packing) {
        if (type instanceof Scalar scalar) {
            long value = checked(scalar, ScalarCodec.read(in, scalar, base.next(scalar), packing));
            if (scalar.words() == 1) {
                out.writeInt((int) value);
            } else {
                out.writeLong(value);
            }
        } else if (type instanceof StateType.Choice choice) {
            out.writeInt(in.readIndex(choice.constants().size()));
            base.skip(type);
        } else if (type instanceof StateType.Struct struct) {
            for (StateType.Member member : struct.members()) {
                read(member.type(), base, packing);
            }
        } else if (type instanceof StateType.Union union) {
            int index = in.readIndex(union.cases().size());
            out.writeInt(index);
            read(union.cases().get(index), base.enterCase(type, index), packing);
        } else if (type instanceof StateType.Maybe maybe) {
            int present = in.readIndex(2);
            out.writeInt(present);
            WordCursor inner = base.enterCase(type, present);
            if (present != 0) {
                read(maybe.value(), inner, packing);
            }
        } else if (type instanceof StateType.Repeated repeated) {
            RopeStore store = ropes;
            ropes = null;
            int start = out.position();
            if (store != null && base.isAtRope()) {
                out.writeInt(store.handleOf(
                        readEdits(base.nextRope(store, repeated), packing).rejoined()));
            } else {
                readList(repeated.element(), base, packing);
            }
            if (store != null && out.position() - start > Rope.LARGE) {
                Rope rope = Rope.of(repeated.element(), out.buffer()[start], out.buffer(), start + 1);
                out.seek(start);
                out.writeInt(store.handleOf(rope));
            }
            ropes = store;
        }
    }

    /** Reads what {@link #readList} does, and touches only the elements that are edited. */
    private Rope readEdits(Rope base, Packing packing) {
        Rope rope = base;
        int count = (int) in.readUnsigned(Math.min(MAX_WORDS, base.count() + in.remaining()));
        int start = out.position();
        // Edits next to each other make one splice, which is written past the position meanwhile.
        int done = 0;
        int added = 0;
        int removed = 0;
        int baseAt = 0;
        while (done + added < count) {
            int baseLeft = base.count() - baseAt;
            int edit = baseLeft == 0 ? ListEdits.INSERT : in.readIndex(ListEdits.KINDS);
            if (edit == ListEdits.KEEP) {
                int run = (int) in.readUnsigned(Math.min(count - done - added, baseLeft) - 1L) + 1;
                rope = rope.splice(done, done + removed, added, out.buffer(), start);
                out.seek(start);
                done += added + run;
                baseAt += run;
                added = removed = 0;
            } else if (edit == ListEdits.DROP) {
                int run = (int) in.readUnsigned(baseLeft - 1L) + 1;
                removed += run;
                baseAt += run;
            } else if (edit == ListEdits.CHANGE) {
                read(base.element(), new WordCursor(base.toArray(baseAt, baseAt + 1), 0), packing);
                added++;
                removed++;
                baseAt++;
            } else {
                readNew(base.element(), packing);
                added++;
            }
        }
        rope = rope.splice(done, rope.count(), added, out.buffer(), start);
        out.seek(start);
        if (rope.words() > MAX_WORDS) {
            throw new MalformedPacket("a value is too large");
        }
        return rope;
    }

    private void readList(StateType element, WordCursor base, Packing packing) {
        int baseLeft = base.next();
        int left = (int) in.readUnsigned(Math.min(MAX_WORDS, baseLeft + in.remaining()));
        out.writeInt(left);
        while (left > 0) {
            int edit = baseLeft == 0 ? ListEdits.INSERT : in.readIndex(ListEdits.KINDS);
            int run = switch (edit) {
                case ListEdits.KEEP -> (int) in.readUnsigned(Math.min(left, baseLeft) - 1L) + 1;
                case ListEdits.DROP -> (int) in.readUnsigned(baseLeft - 1L) + 1;
                default -> 1;
            };
            for (int i = 0; i < run; i++) {
                switch (edit) {
                    case ListEdits.KEEP -> keep(element, base);
                    case ListEdits.DROP -> base.skip(element);
                    case ListEdits.CHANGE -> read(element, base, packing);
                    default -> readNew(element, packing);
                }
            }
            left -= edit == ListEdits.DROP ? 0 : run;
            baseLeft -= edit == ListEdits.INSERT ? 0 : run;
        }
        for (; baseLeft > 0; baseLeft--) {
            base.skip(element);
        }
    }

    private void readNew(StateType type, Packing packing) {
        if (type == Scalar.BYTE) {
            checkRoom();
            out.writeInt((byte) in.readBits(Byte.SIZE));
        } else {
            read(type, WordCursor.zeros(), packing);
        }
    }

    private long checked(Scalar type, long value) {
        boolean valid = switch (type) {
            case BYTE -> value == (byte) value;
            case SHORT -> value == (short) value;
            case CHAR -> value == (char) value;
            case INT, DEFINITION -> value == (int) value;
            case FLOAT -> !fromClient || Float.isFinite(Float.intBitsToFloat((int) value));
            case DOUBLE -> !fromClient || Double.isFinite(Double.longBitsToDouble(value));
            default -> true;
        };
        if (!valid) {
            throw new MalformedPacket("a value is not a finite " + type);
        }
        return value;
    }
}
