package dev.madang.internal.storage;

import dev.madang.internal.codec.StateField;
import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.storage.StoredClass.BuiltIn;
import dev.madang.world.Commands;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Migrates the records of one stored class of actor, part by part. */
final class ActorMigration {
    /** {@code start} is the index of its first field. */
    private record StoredPart(int classHash, int key, int start) {}

    private final Migration migration;
    private final StoredClass stored;
    private final StateClass type;
    private final ComponentKeys keys;
    /** Each part of a newly constructed actor, by key, with its prefix. */
    private final Int2ObjectOpenHashMap<int[]> newParts = new Int2ObjectOpenHashMap<>();
    /** By stored class, and by key where the constructor gives the part defaults of its own. */
    private final Map<List<Integer>, Conversion> conversions = new LinkedHashMap<>();

    /** {@code sample} is a stored record of the class. */
    ActorMigration(Migration migration, Engine engine, StoredClass stored, StateClass type, int[] sample) {
        this.migration = migration;
        this.stored = stored;
        this.type = type;
        int[] record = engine.saves().newRecord(type);
        RecordCursor parts = new RecordCursor(engine.catalog(), record, Recipient.SERVER);
        while (parts.nextPart()) {
            int start = parts.end();
            int end = StoredClass.fieldsOf(parts.type()).skip(record, start);
            newParts.put(parts.key(), Arrays.copyOfRange(record, start - Records.PART_PREFIX, end));
        }
        List<BuiltIn> current = StoredClass.of(type, engine).builtIn();
        keys = new ComponentKeys(storedBuiltIns(current, sample), current, name -> type.formerNames("." + name));
    }

    int[] migrate(int[] record) {
        NavigableMap<Integer, int[]> parts = new TreeMap<>();
        keys.added().forEach(key -> parts.put(key, newParts.get((int) key)));
        for (StoredPart storedPart : partsOf(record)) {
            int hash = storedPart.classHash;
            int storedKey = storedPart.key;
            int start = storedPart.start;
            int key = keys.current(storedKey);
            StateClass part = key == 0 ? type : key == ComponentKeys.DROPPED ? null : migration.current(hash, false);
            if (part != null) {
                StateWriter out = new StateWriter();
                Records.beginPart(out, part, key);
                conversion(hash, storedKey, part).convert(record, start, out);
                FileProblem.requireSound(
                        key >= 0 && parts.put(key, out.toArray()) == null, "two components with one key");
            }
        }
        StateWriter out = new StateWriter();
        Records.begin(out, Records.id(record));
        parts.values().forEach(part -> out.writeWords(part, 0, part.length));
        Records.finish(out);
        return out.toArray();
    }

    /** Checks every word of a record. */
    private List<StoredPart> partsOf(int[] record) {
        List<StoredPart> parts = new ArrayList<>();
        WordCheck check = new WordCheck(record);
        for (int at = Records.FIRST_PART, lastKey = -1; at < record.length; ) {
            FileProblem.requireSound(at + Records.PART_PREFIX <= record.length, "a record that ends too soon");
            StoredPart part = new StoredPart(record[at], record[at + 1], at + Records.PART_PREFIX);
            FileProblem.requireSound(lastKey < 0 ? part.key == 0 : part.key > lastKey, "components out of order");
            at = check.check(migration.stored(part.classHash).fields(), part.start);
            lastKey = part.key;
            parts.add(part);
        }
        return parts;
    }

    /**
     * Version 1 does not say how a constructor left its components. Where it now adds more or fewer of a class, what an
     * actor's held at the save is the best evidence of which is which.
     */
    private List<BuiltIn> storedBuiltIns(List<BuiltIn> current, int[] sample) {
        List<StoredPart> sampled = partsOf(sample);
        List<BuiltIn> parts = new ArrayList<>();
        for (BuiltIn part : stored.builtIn()) {
            int classHash = migration.currentHash(part.classHash());
            boolean recounted =
                    ComponentKeys.ofClass(stored.builtIn(), part.classHash()).size()
                            != ComponentKeys.ofClass(current, classHash).size();
            List<Integer> traits = sampled.stream()
                    .filter(each -> recounted && part.traits().isEmpty() && each.key == part.key())
                    .map(each ->
                            BuiltIn.traitsOf(migration.stored(each.classHash).fields(), sample, each.start))
                    .findFirst()
                    .orElse(part.traits());
            parts.add(new BuiltIn(part.key(), classHash, part.field(), traits));
        }
        return parts;
    }

    private Conversion conversion(int storedHash, int storedKey, StateClass part) {
        int[] constructed = keys.wasBuiltIn(storedKey) ? newParts.get(keys.current(storedKey)) : null;
        return conversions.computeIfAbsent(List.of(storedHash, constructed == null ? 0 : storedKey), unused -> {
            int[] defaults = constructed == null || constructed[0] != part.hash()
                    ? part.defaults()
                    : Arrays.copyOfRange(constructed, Records.PART_PREFIX, constructed.length);
            return fields(storedKey == 0 ? stored : migration.stored(storedHash), part, defaults);
        });
    }

    private Conversion fields(StoredClass from, StateClass to, int[] defaults) {
        int[] sources = Matching.sources(
                Matching.namesOf(from.fields()),
                Matching.namesOf(StoredClass.fieldsOf(to)),
                name -> to.formerNames("." + name));
        List<Conversion> fields = new ArrayList<>();
        int at = 0;
        for (StateField field : to.fields(Recipient.SERVER)) {
            int[] value = Arrays.copyOfRange(defaults, at, field.type().skip(defaults, at));
            at += value.length;
            int source = sources[fields.size()];
            fields.add(
                    source == Matching.NONE
                            ? Conversion.constant(value)
                            : field(
                                    to,
                                    field,
                                    from.fields().members().get(source).type(),
                                    value));
        }
        return Conversion.ofMembers(from.fields(), sources, fields);
    }

    /** Where a misfit is forgiven, the field takes its default. */
    private Conversion field(StateClass owner, StateField field, StateType storedType, int[] value) {
        String where = owner.simpleName() + "." + field.name();
        Conversion conversion;
        try {
            conversion = migration.types(owner, special(owner, field)).between(where, storedType, field.type(), value);
        } catch (SchemaMismatch misfit) {
            migration.report(misfit);
            return Conversion.constant(value);
        }
        return (words, start, out) -> {
            int first = out.position();
            try {
                conversion.convert(words, start, out);
                migration.decode(where, field.codec(), out.buffer(), first);
                if (field.name().equals("actor.sequences") && out.buffer()[first] > 0) {
                    int[] runs = migration.resumeSequences(Arrays.copyOfRange(out.buffer(), first, out.position()));
                    out.seek(first);
                    out.writeWords(runs, 0, runs.length);
                }
            } catch (SchemaMismatch misfit) {
                migration.report(misfit);
                out.seek(first);
                out.writeWords(value, 0, value.length);
            }
        };
    }

    /** Some of the engine's own fields hold components' keys, or whole records, as plain ints. */
    private Map<String, Conversion> special(StateClass owner, StateField field) {
        Map<String, Conversion> special = new LinkedHashMap<>();
        if (field.name().startsWith("actor.")) {
            Conversion key = (words, start, out) -> out.writeInt(keys.current(words[start]));
            special.put("SequenceRun.part", key);
            special.put("Mute.part", key);
        } else if (owner.type() == Commands.class) {
            special.put(Migration.HELD_RECORD + ".words", migration::convertHeldRecord);
        }
        return special;
    }
}
