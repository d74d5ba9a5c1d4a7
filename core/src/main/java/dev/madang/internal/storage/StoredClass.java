package dev.madang.internal.storage;

import dev.madang.internal.codec.StateType.Member;
import dev.madang.internal.codec.StateType.Struct;
import dev.madang.internal.codec.ValueCodec;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.StateClass;
import dev.madang.state.Name;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An actor or component class as the build that wrote a file had it.
 *
 * @param fields its fields, under its full name
 * @param builtIn the components that its constructor added
 * @param messages what each of its {@code @Rpc} methods took
 */
record StoredClass(
        Struct fields, List<BuiltIn> builtIn, @Nullable Struct input, List<Struct> messages) {
    /**
     * A component that a constructor adds.
     *
     * @param field the name of the field that holds it, or empty
     * @param traits a hash of each of its fields as the constructor left it; version 1 has none
     */
    record BuiltIn(int key, int classHash, String field, List<Integer> traits) {
        /** Returns the traits of the part of a record whose fields begin at an index. */
        static List<Integer> traitsOf(Struct fields, int[] record, int start) {
            List<Integer> traits = new ArrayList<>();
            int at = start;
            for (Member member : fields.members()) {
                int end = member.type().skip(record, at);
                traits.add(31 * Arrays.hashCode(Arrays.copyOfRange(record, at, end)) + Name.hashOf(member.name()));
                at = end;
            }
            return traits;
        }
    }

    static StoredClass of(StateClass type, Engine engine) {
        List<BuiltIn> builtIn = new ArrayList<>();
        if (type.isActor()) {
            Map<Integer, String> fields = engine.saves().componentFields(type);
            for (RecordCursor parts =
                            new RecordCursor(engine.catalog(), engine.saves().newRecord(type), Recipient.SERVER);
                    parts.nextPart(); ) {
                if (parts.key() != 0) {
                    builtIn.add(new BuiltIn(
                            parts.key(),
                            parts.type().hash(),
                            fields.getOrDefault(parts.key(), ""),
                            BuiltIn.traitsOf(fieldsOf(parts.type()), parts.words(), parts.end())));
                }
            }
        }
        ValueCodec<?> input = type.input();
        return new StoredClass(fieldsOf(type), builtIn, input == null ? null : (Struct) input.type(), messagesOf(type));
    }

    static Struct fieldsOf(StateClass type) {
        return new Struct(
                type.type().getName(),
                type.fields(Recipient.SERVER).stream()
                        .map(field -> new Member(field.name(), field.type()))
                        .toList());
    }

    static List<Struct> messagesOf(StateClass type) {
        return type.handlers().stream()
                .map(handler -> (Struct) handler.codec().type())
                .toList();
    }

    static StoredClass read(ByteSource in, int version) {
        StoredClass type = new StoredClass(
                StoredTypes.readStruct(in, 0),
                in.list(() -> version > 1
                        ? new BuiltIn(in.word(), in.word(), in.text(), in.list(in::word))
                        : new BuiltIn(in.word(), in.word(), "", List.of())),
                in.flag() ? StoredTypes.readStruct(in, 0) : null,
                in.list(() -> StoredTypes.readStruct(in, 0)));
        FileProblem.requireAtMost(type.builtIn.size(), Limits.BUILT_IN_COMPONENTS, "components from one constructor");
        return type;
    }

    void write(ByteSink out) {
        FileProblem.requireAtMost(builtIn.size(), Limits.BUILT_IN_COMPONENTS, "components from one constructor");
        StoredTypes.write(out, fields, 0);
        out.list(builtIn, part -> {
            out.word(part.key);
            out.word(part.classHash);
            out.text(part.field);
            out.list(part.traits, out::word);
        });
        out.flag(input != null);
        if (input != null) {
            StoredTypes.write(out, input, 0);
        }
        out.list(messages, message -> StoredTypes.write(out, message, 0));
    }

    String name() {
        return fields.name();
    }
}
