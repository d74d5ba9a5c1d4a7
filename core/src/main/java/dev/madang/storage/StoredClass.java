package dev.madang.storage;

import dev.madang.engine.Engine;
import dev.madang.engine.RecordCursor;
import dev.madang.engine.StateClass;
import dev.madang.engine.Viewer;
import dev.madang.state.codec.StateType.Member;
import dev.madang.state.codec.StateType.Struct;
import dev.madang.state.codec.ValueCodec;
import java.util.ArrayList;
import java.util.List;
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
    record BuiltIn(int key, int classHash) {}

    static StoredClass of(StateClass type, Engine engine) {
        List<BuiltIn> builtIn = new ArrayList<>();
        if (type.isActor()) {
            for (RecordCursor parts = new RecordCursor(engine.catalog(), engine.newRecord(type), Viewer.SERVER);
                    parts.nextPart(); ) {
                if (parts.key() != 0) {
                    builtIn.add(new BuiltIn(parts.key(), parts.type().hash()));
                }
            }
        }
        ValueCodec<?> input = type.input();
        return new StoredClass(fieldsOf(type), builtIn, input == null ? null : (Struct) input.type(), messagesOf(type));
    }

    static Struct fieldsOf(StateClass type) {
        return new Struct(
                type.type().getName(),
                type.fields(Viewer.SERVER).stream()
                        .map(field -> new Member(field.name(), field.type()))
                        .toList());
    }

    static List<Struct> messagesOf(StateClass type) {
        return type.handlers().stream()
                .map(handler -> (Struct) handler.codec().type())
                .toList();
    }

    static StoredClass read(ByteSource in) {
        return new StoredClass(
                StoredTypes.readStruct(in, 0),
                in.list(() -> new BuiltIn(in.word(), in.word())),
                in.flag() ? StoredTypes.readStruct(in, 0) : null,
                in.list(() -> StoredTypes.readStruct(in, 0)));
    }

    void write(ByteSink out) {
        StoredTypes.write(out, fields, 0);
        out.list(builtIn, part -> {
            out.word(part.key);
            out.word(part.classHash);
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
