package dev.madang.internal.storage;

import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateType.Choice;
import dev.madang.internal.codec.StateType.Maybe;
import dev.madang.internal.codec.StateType.Member;
import dev.madang.internal.codec.StateType.Repeated;
import dev.madang.internal.codec.StateType.Scalar;
import dev.madang.internal.codec.StateType.Struct;
import dev.madang.internal.codec.StateType.Union;
import java.util.List;
import java.util.Locale;

/** Writes and reads types, each as a tag and then what it is made of. */
final class StoredTypes {
    /** Their tags are their places here, so a new one goes at the end. */
    private static final List<Scalar> SCALARS = List.of(
            Scalar.BOOLEAN,
            Scalar.BYTE,
            Scalar.SHORT,
            Scalar.CHAR,
            Scalar.INT,
            Scalar.FLOAT,
            Scalar.LONG,
            Scalar.DOUBLE,
            Scalar.REF,
            Scalar.TIMER,
            Scalar.DEFINITION);

    private static final int CHOICE = 32;
    private static final int STRUCT = 33;
    private static final int UNION = 34;
    private static final int REPEATED = 35;
    private static final int MAYBE = 36;

    private StoredTypes() {}

    static void write(ByteSink out, StateType type, int depth) {
        FileProblem.requireAtMost(depth, Limits.NESTING, "nested types");
        if (type instanceof Choice choice) {
            out.number(CHOICE);
            out.text(choice.name());
            out.list(choice.constants(), out::text);
        } else if (type instanceof Struct struct) {
            out.number(STRUCT);
            out.text(struct.name());
            out.list(struct.members(), member -> {
                out.text(member.name());
                write(out, member.type(), depth + 1);
            });
        } else if (type instanceof Union union) {
            out.number(UNION);
            out.text(union.name());
            out.list(union.cases(), each -> write(out, each, depth + 1));
        } else if (type instanceof Repeated repeated) {
            out.number(REPEATED);
            write(out, repeated.element(), depth + 1);
        } else if (type instanceof Maybe maybe) {
            out.number(MAYBE);
            write(out, maybe.value(), depth + 1);
        } else {
            out.number(SCALARS.indexOf(type));
        }
    }

    static Struct readStruct(ByteSource in, int depth) {
        if (read(in, depth) instanceof Struct struct) {
            return struct;
        }
        throw FileProblem.damaged("a type that should be a record");
    }

    /** Names a type briefly, for a message. */
    static String describe(StateType type) {
        if (type instanceof Choice choice) {
            return "enum " + choice.name();
        }
        if (type instanceof Struct struct) {
            return struct.name();
        }
        if (type instanceof Union union) {
            return "sealed " + union.name();
        }
        if (type instanceof Repeated repeated) {
            return repeated.element() == Scalar.CHAR ? "text" : "list of " + describe(repeated.element());
        }
        return type instanceof Maybe maybe
                ? "nullable " + describe(maybe.value())
                : type.toString().toLowerCase(Locale.ROOT);
    }

    private static StateType read(ByteSource in, int depth) {
        FileProblem.requireAtMost(depth, Limits.NESTING, "nested types");
        int tag = in.below(MAYBE + 1);
        return switch (tag) {
            case CHOICE -> new Choice(in.text(), in.list(in::text));
            case STRUCT -> new Struct(in.text(), in.list(() -> new Member(in.text(), read(in, depth + 1))));
            case UNION -> new Union(in.text(), in.list(() -> readStruct(in, depth + 1)));
            case REPEATED -> new Repeated(read(in, depth + 1));
            case MAYBE -> new Maybe(read(in, depth + 1));
            default -> {
                FileProblem.requireSound(tag < SCALARS.size(), "an unknown type");
                yield SCALARS.get(tag);
            }
        };
    }
}
