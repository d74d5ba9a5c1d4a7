package dev.madang.internal.storage;

import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.sequence.SequenceOutline;
import dev.madang.state.Name;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** All that a file says of the build that wrote it. */
public final class StoredSchema {
    private static final int MAX_TICK_RATE = 1000;

    private final String rules;
    private final int tickRate;
    private final boolean authority;
    private final Int2ObjectOpenHashMap<String> definitions = new Int2ObjectOpenHashMap<>();
    private final Map<String, SequenceOutline> outlines = new LinkedHashMap<>();
    private final Int2ObjectOpenHashMap<StoredClass> classes = new Int2ObjectOpenHashMap<>();

    private StoredSchema(ByteSource in, int version) {
        rules = in.text();
        tickRate = in.below(MAX_TICK_RATE + 1);
        FileProblem.requireSound(tickRate > 0, "a tick rate of 0");
        authority = in.flag();
        for (int left = in.count(); left > 0; left--) {
            String name = in.text();
            definitions.put(Name.hashOf(name), name);
            if (version > 1 && in.flag()) {
                outlines.put(name, StoredOutlines.read(in, 0));
            }
        }
        in.requireEnd();
    }

    /**
     * Reads the schema of a file, which must be of this game.
     *
     * @param listed the file's blocks, or those before its damage
     * @param isOfThisGame tells that from the class of the rules that the file names
     */
    public static StoredSchema read(
            BlockFile file, List<Block> listed, Catalog catalog, Predicate<StateClass> isOfThisGame) {
        List<Block> blocks = listed.stream()
                .filter(block -> block.kind() == Block.Kind.GAME || block.kind() == Block.Kind.CLASSES)
                .toList();
        FileProblem.requireAtMost(
                blocks.stream().mapToLong(Block::rawBytes).sum(), Limits.SCHEMA_BYTES, "bytes of schema");
        FileProblem.requireSound(!blocks.isEmpty() && blocks.get(0).kind() == Block.Kind.GAME, "it names no game");
        StoredSchema schema = new StoredSchema(file.read(blocks.get(0)), file.version());
        StateClass storedRules = catalog.byStoredName(schema.rules);
        if (storedRules == null || !isOfThisGame.test(storedRules)) {
            throw new FileProblem("it is from another game, whose rules are " + schema.rules);
        }
        for (Block block : blocks.subList(1, blocks.size())) {
            FileProblem.requireSound(block.kind() == Block.Kind.CLASSES, "it names two games");
            ByteSource in = file.read(block);
            for (StoredClass type : in.list(() -> StoredClass.read(in, file.version()))) {
                FileProblem.requireSound(
                        schema.classes.put(Name.hashOf(type.name()), type) == null, "a class described twice");
            }
            if (!in.isAtEnd()) {
                in.list(in::text).forEach(name -> schema.definitions.put(Name.hashOf(name), name));
            }
            in.requireEnd();
        }
        return schema;
    }

    public int tickRate() {
        return tickRate;
    }

    /** Tells whether the file was written from the real world, and not from a client's copy. */
    public boolean hasAuthority() {
        return authority;
    }

    /** Returns the steps of each sequence, by its name. Version 1 has none. */
    Map<String, SequenceOutline> outlines() {
        return outlines;
    }

    StoredClass type(int hash) {
        StoredClass type = classes.get(hash);
        if (type == null) {
            throw FileProblem.damaged("a class that it does not describe");
        }
        return type;
    }

    String definition(int hash) {
        String name = definitions.get(hash);
        if (name == null) {
            throw FileProblem.damaged("a definition that it does not name");
        }
        return name;
    }
}
