package dev.madang.storage;

import dev.madang.engine.Catalog;
import dev.madang.engine.StateClass;
import dev.madang.state.Name;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;

/** All that a file says of the build that wrote it. */
public final class StoredSchema {
    private static final int MAX_TICK_RATE = 1000;

    private final String rules;
    private final int tickRate;
    private final boolean authority;
    private final Int2ObjectOpenHashMap<String> definitions = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectOpenHashMap<StoredClass> classes = new Int2ObjectOpenHashMap<>();

    private StoredSchema(ByteSource in) {
        rules = in.text();
        tickRate = in.below(MAX_TICK_RATE + 1);
        FileProblem.requireSound(tickRate > 0, "a tick rate of 0");
        authority = in.flag();
        in.list(in::text).forEach(name -> definitions.put(Name.hashOf(name), name));
        in.requireEnd();
    }

    /** Reads the schema of a file, which must be of the game with these rules. */
    public static StoredSchema read(BlockFile file, Catalog catalog, Class<?> rules) {
        List<Block> blocks = file.blocks().stream()
                .filter(block -> block.kind() == Block.Kind.GAME || block.kind() == Block.Kind.CLASSES)
                .toList();
        FileProblem.requireAtMost(
                blocks.stream().mapToLong(Block::rawBytes).sum(), Limits.SCHEMA_BYTES, "bytes of schema");
        FileProblem.requireSound(!blocks.isEmpty() && blocks.get(0).kind() == Block.Kind.GAME, "it names no game");
        StoredSchema schema = new StoredSchema(file.read(blocks.get(0)));
        StateClass storedRules = catalog.byStoredName(schema.rules);
        if (storedRules == null || storedRules.type() != rules) {
            throw new FileProblem(
                    "it is from another game, whose rules are " + schema.rules + " and not " + rules.getName());
        }
        for (Block block : blocks.subList(1, blocks.size())) {
            FileProblem.requireSound(block.kind() == Block.Kind.CLASSES, "it names two games");
            ByteSource in = file.read(block);
            for (StoredClass type : in.list(() -> StoredClass.read(in))) {
                FileProblem.requireSound(
                        schema.classes.put(Name.hashOf(type.name()), type) == null, "a class described twice");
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
