package dev.madang.internal.storage;

import dev.madang.UserError;
import dev.madang.internal.codec.StateReader;
import dev.madang.internal.codec.StateType.Struct;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.codec.ValueCodec;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.record.ActorIds;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.sequence.SequenceOutline;
import dev.madang.state.Definition;
import dev.madang.state.Route;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns records, inputs and messages from a file into this build's, by name. It checks every word first, so what it
 * returns is safe to read. It knows no class that the catalog does not.
 */
public final class Migration {
    /** The type in which {@link Commands} keeps whole records. */
    static final String HELD_RECORD = "StoredRecord";

    private final Engine engine;
    private final Catalog catalog;
    private final StoredSchema schema;
    private final @Nullable Consumer<String> forgiven;
    private final Int2ObjectOpenHashMap<ActorMigration> actors = new Int2ObjectOpenHashMap<>();
    private final Map<Integer, StateClass> classes = new LinkedHashMap<>();
    private final Map<StoredValue, Conversion> values = new LinkedHashMap<>();
    /** The steps that each of this build's sequences had in the file's. */
    private final Map<Definition, SequenceOutline> outlines = new LinkedHashMap<>();

    private boolean inHeldRecord;

    /** A class's input, given -1, or else one of its messages. */
    private record StoredValue(int classHash, int index) {}

    /**
     * Prepares to read one file.
     *
     * @param forgiven is told of each thing that no longer fits, which is then left out; without it, that is an error
     */
    public Migration(Engine engine, StoredSchema schema, @Nullable Consumer<String> forgiven) {
        this.engine = engine;
        this.schema = schema;
        this.forgiven = forgiven;
        catalog = engine.catalog();
        schema.outlines().forEach((name, outline) -> {
            Definition definition = catalog.definitionByStoredName(name);
            if (definition != null) {
                outlines.put(definition, outline);
            }
        });
    }

    /** Returns {@link Records#NONE} for an actor that is left out. */
    public int[] record(int[] stored) {
        FileProblem.requireSound(
                stored.length >= Records.FIRST_PART + Records.PART_PREFIX && Records.length(stored) == stored.length,
                "a record of the wrong length");
        FileProblem.requireSound(Records.id(stored) > 0 && !ActorIds.isLocal(Records.id(stored)), "an impossible id");
        int hash = Records.classHash(stored);
        ActorMigration actor = actors.get(hash);
        if (actor == null) {
            StateClass type = current(hash, true);
            if (type == null) {
                return Records.NONE;
            }
            actor = new ActorMigration(this, engine, stored(hash), type, stored);
            actors.put(hash, actor);
        }
        return actor.migrate(stored);
    }

    /** Returns null for an input that is left out. */
    public StepInput.@Nullable Input input(long pawnId, int classHash, int[] words) {
        Struct stored = stored(classHash).input();
        StateClass type = current(classHash, true);
        ValueCodec<?> codec = type == null ? null : type.input();
        if (stored == null) {
            throw FileProblem.damaged("an input for an actor that takes none");
        }
        if (type == null || codec == null) {
            report(SchemaMismatch.unknown("pawn " + stored(classHash).name()));
            return null;
        }
        Object value = value(new StoredValue(classHash, -1), type, stored, codec, words);
        return value == null ? null : new StepInput.Input(pawnId, type, (Record) value);
    }

    /** Returns null for a message that is left out. */
    public StepInput.@Nullable Message message(long actorId, int classHash, int index, Route route, int[] words) {
        StoredClass stored = stored(classHash);
        FileProblem.requireSound(index < stored.messages().size(), "a message that it does not describe");
        Struct message = stored.messages().get(index);
        StateClass type = find(classHash);
        int target = type == null
                ? Matching.NONE
                : Matching.targets(
                        Matching.namesOf(stored.messages()),
                        Matching.namesOf(StoredClass.messagesOf(type)),
                        type::formerNames)[index];
        if (type == null || target == Matching.NONE) {
            report(SchemaMismatch.unknown("message " + message.name() + " for " + stored.name()));
            return null;
        }
        Object value = value(
                new StoredValue(classHash, index),
                type,
                message,
                type.handlers().get(target).codec(),
                words);
        return value == null ? null : new StepInput.Message(actorId, type, route, value);
    }

    StoredClass stored(int hash) {
        return schema.type(hash);
    }

    /** Returns the hash that a stored class has now, or 0 if it is gone. */
    int currentHash(int storedHash) {
        StateClass type = find(storedHash);
        return type == null ? 0 : type.hash();
    }

    /** Returns the actor or component class that a stored one is now, or null if it is left out. */
    @Nullable
    StateClass current(int storedHash, boolean actor) {
        String name = stored(storedHash).name();
        StateClass type = find(storedHash);
        if (type == null) {
            report(SchemaMismatch.unknown("class " + name));
        } else if (type.isActor() != actor || type.isClientLocal()) {
            report(new SchemaMismatch(name + " is no longer " + (actor ? "an actor with state" : "a component")));
            return null;
        }
        return type;
    }

    void report(SchemaMismatch misfit) {
        if (forgiven == null) {
            throw misfit;
        }
        forgiven.accept(String.valueOf(misfit.getMessage()));
    }

    TypeMigration types(StateClass owner, Map<String, Conversion> special) {
        return new TypeMigration(owner, this::definition, special);
    }

    /** Builds a converted value, since a record's constructor may refuse what an earlier build allowed. */
    @Nullable
    Object decode(String where, ValueCodec<?> codec, int[] words, int start) {
        try {
            return codec.read(new StateReader(catalog, words, start));
        } catch (RuntimeException e) {
            throw new SchemaMismatch(where + " refuses its stored value (" + e + ")");
        }
    }

    int[] resumeSequences(int[] runs) {
        try {
            return engine.saves().resumeSequences(runs, outlines::get);
        } catch (UserError changed) {
            throw new SchemaMismatch(changed.line());
        }
    }

    void convertHeldRecord(int[] words, int start, StateWriter out) {
        FileProblem.requireSound(!inHeldRecord, "an undo history inside another");
        inHeldRecord = true;
        try {
            int[] held = Arrays.copyOfRange(words, start + 1, start + 1 + words[start]);
            int[] record = held.length == 0 ? held : record(held);
            out.writeInt(record.length);
            out.writeWords(record, 0, record.length);
        } finally {
            inHeldRecord = false;
        }
    }

    private @Nullable Object value(StoredValue key, StateClass owner, Struct stored, ValueCodec<?> codec, int[] words) {
        FileProblem.requireSound(new WordCheck(words).check(stored, 0) == words.length, "a value with words left over");
        try {
            StateWriter out = new StateWriter();
            values.computeIfAbsent(
                            key,
                            unused -> types(owner, new LinkedHashMap<>())
                                    .between(stored.name(), stored, codec.type(), null))
                    .convert(words, 0, out);
            return decode(stored.name(), codec, out.buffer(), 0);
        } catch (SchemaMismatch misfit) {
            report(misfit);
            return null;
        }
    }

    private @Nullable StateClass find(int storedHash) {
        return classes.computeIfAbsent(
                storedHash, hash -> catalog.byStoredName(stored(hash).name()));
    }

    private int definition(int storedHash) {
        String name = schema.definition(storedHash);
        Definition definition = catalog.definitionByStoredName(name);
        if (definition == null) {
            throw SchemaMismatch.unknown("definition \"" + name + "\"");
        }
        return definition.name().hashCode();
    }
}
