package dev.madang.internal.storage;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.ActorIds;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.WorldState;
import dev.madang.internal.registry.Catalog;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import java.util.List;

/** Tries a stored state on a world of its own, so that whatever is wrong with it harms no world that is running. */
public final class ScratchWorld {
    private ScratchWorld() {}

    /** Returns a world with authority that has a file's state. Anything that does not fit this build is an error. */
    public static Simulation restore(Catalog catalog, StoredSchema schema, StoredState stored) {
        Simulation scratch = Engine.emptySimulation(catalog.forAnotherWorld(), schema.tickRate(), true);
        Engine engine = Engine.of(scratch);
        Migration migration = new Migration(engine, schema, null);
        List<int[]> records = stored.records().stream().map(migration::record).toList();
        try {
            engine.state().restore(new WorldState(stored.globals(), records));
        } catch (RuntimeException e) {
            throw new FileProblem("this build refuses what it holds (" + e + ")");
        }
        FileProblem.requireSound(engine.state().count(GameRules.class) == 1, "a world without its rules");
        long lastId = engine.state().globals().lastId();
        for (int[] record : records) {
            long id = Records.id(record);
            FileProblem.requireSound(id <= lastId || id > ActorIds.local(0), "an id that has not been given out");
            int[] owner = engine.state().lastRecord(Records.owner(record));
            FileProblem.requireSound(!Records.exists(owner) || isPlayer(catalog, owner), "an owner that is no player");
        }
        return scratch;
    }

    public static boolean isPlayer(Catalog catalog, int[] record) {
        return Records.exists(record)
                && Player.class.isAssignableFrom(
                        catalog.byHash(Records.classHash(record)).type());
    }
}
