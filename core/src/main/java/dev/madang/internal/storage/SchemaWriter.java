package dev.madang.internal.storage;

import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateType.Member;
import dev.madang.internal.codec.StateType.Repeated;
import dev.madang.internal.codec.StateType.Struct;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.sequence.SequenceOutline;
import dev.madang.state.Definition;
import dev.madang.world.Commands;
import dev.madang.world.World;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Describes the game, and each class when a file first needs it. */
public final class SchemaWriter {
    private final Engine engine;
    private final IntOpenHashSet described = new IntOpenHashSet();
    private final List<StoredClass> unwritten = new ArrayList<>();
    private int namedDefinitions;
    private long bytes;

    public SchemaWriter(Engine engine) {
        this.engine = engine;
    }

    /** Returns the contents of the block that every file starts with. */
    public byte[] game(World world, Class<?> rules) {
        ByteSink out = new ByteSink();
        out.text(rules.getName());
        out.number(world.tickRate());
        out.flag(world.hasAuthority());
        out.list(takeNewDefinitions(), definition -> {
            out.text(definition.name().toString());
            SequenceOutline outline = engine.saves().outlineOf(definition);
            out.flag(outline != null);
            if (outline != null) {
                StoredOutlines.write(out, outline, 0);
            }
        });
        return counted(out);
    }

    public void note(StateClass type) {
        if (described.add(type.hash())) {
            StoredClass stored = StoredClass.of(type, engine);
            unwritten.add(stored);
            stored.builtIn().forEach(part -> note(engine.catalog().byHash(part.classHash())));
        }
    }

    /** Notes the class of each part of a record, and of the records that it holds. */
    public void note(int[] record) {
        for (RecordCursor cursor = new RecordCursor(engine.catalog(), record, Recipient.SERVER); cursor.nextPart(); ) {
            note(cursor.type());
            while (cursor.type().type() == Commands.class && cursor.nextField()) {
                noteHeldRecords(cursor.field().type(), record, cursor.start());
            }
        }
    }

    public boolean hasNewClasses() {
        return !unwritten.isEmpty() || engine.catalog().definitions().size() > namedDefinitions;
    }

    /** Returns the contents of a block with the classes that were noted, and the definitions that were found, since the last one. */
    public byte[] takeNewClasses() {
        ByteSink out = new ByteSink();
        out.list(unwritten, type -> type.write(out));
        unwritten.clear();
        List<Definition> reloaded = takeNewDefinitions();
        if (!reloaded.isEmpty()) {
            out.list(reloaded, definition -> out.text(definition.name().toString()));
        }
        return counted(out);
    }

    private List<Definition> takeNewDefinitions() {
        List<Definition> all = engine.catalog().definitions();
        List<Definition> unnamed = all.subList(namedDefinitions, all.size());
        namedDefinitions = all.size();
        return unnamed;
    }

    private void noteHeldRecords(StateType type, int[] words, int start) {
        if (type instanceof Repeated list) {
            for (int left = words[start], at = start + 1;
                    left > 0;
                    left--, at = list.element().skip(words, at)) {
                noteHeldRecords(list.element(), words, at);
            }
        } else if (type instanceof Struct struct && struct.name().equals(Migration.HELD_RECORD)) {
            note(Arrays.copyOfRange(words, start + 1, struct.skip(words, start)));
        } else if (type instanceof Struct struct) {
            int at = start;
            for (Member member : struct.members()) {
                noteHeldRecords(member.type(), words, at);
                at = member.type().skip(words, at);
            }
        }
    }

    private byte[] counted(ByteSink out) {
        bytes += out.size();
        FileProblem.requireAtMost(bytes, Limits.SCHEMA_BYTES, "bytes of schema");
        return out.take();
    }
}
