package dev.madang.save;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.files.AtomicFile;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.record.WorldState;
import dev.madang.internal.storage.Block;
import dev.madang.internal.storage.BlockFile;
import dev.madang.internal.storage.BlockWriter;
import dev.madang.internal.storage.FileKind;
import dev.madang.internal.storage.FileProblem;
import dev.madang.internal.storage.SchemaWriter;
import dev.madang.internal.storage.ScratchWorld;
import dev.madang.internal.storage.StoredClaims;
import dev.madang.internal.storage.StoredSchema;
import dev.madang.internal.storage.StoredState;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import dev.madang.world.Snapshot;
import dev.madang.world.World;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;

/**
 * Saves a whole world to a file, and loads it in this build of the game or a later one. Call it between steps, on the
 * world's thread; rules and views get there with {@link World#betweenSteps}. Server only.
 *
 * <pre>{@code
 * world.betweenSteps(simulation -> SaveFile.save(simulation, file));
 * // ...
 * world.betweenSteps(simulation -> SaveFile.load(simulation, file));
 * }</pre>
 */
public final class SaveFile {
    /** Version 1 lacks the last. */
    private static final List<Block.Kind> LAYOUT =
            List.of(Block.Kind.GAME, Block.Kind.CLASSES, Block.Kind.KEYFRAME, Block.Kind.PLAYERS);

    private SaveFile() {}

    /**
     * Writes all state, hidden fields too, to a file that only this user can read, and waits for the disk. Whatever
     * happens, the file is afterwards either this save or what it was before.
     *
     * @throws SaveError if it cannot be written. If a {@link World#betweenSteps} task does not catch it, the match goes on
     *     and the rules' {@code onSaveFailed} runs.
     */
    public static void save(Simulation simulation, Path file) {
        requireAuthority(simulation);
        Engine engine = Engine.of(simulation);
        Snapshot snapshot = simulation.capture();
        WorldState state = engine.saves().stateOf(snapshot);
        SchemaWriter schema = new SchemaWriter(engine);
        state.records().forEach(schema::note);
        try (AtomicFile draft = new AtomicFile(file)) {
            OutputStream out = draft.out();
            BlockWriter blocks = new BlockWriter(out, FileKind.SAVE);
            blocks.write(
                    Block.Kind.GAME,
                    0,
                    schema.game(
                            simulation.world(),
                            simulation.world().rules(GameRules.class).getClass()));
            blocks.write(Block.Kind.CLASSES, 0, schema.takeNewClasses());
            blocks.write(Block.Kind.KEYFRAME, 0, StoredState.of(state, 0).toBytes());
            blocks.write(
                    Block.Kind.PLAYERS, 0, StoredClaims.write(engine.saves().claimsOf(snapshot)));
            blocks.write(Block.Kind.END, 0, new byte[0]);
            out.flush();
            draft.publish();
        } catch (IOException | FileProblem e) {
            FileProblem problem = e instanceof IOException failure ? FileProblem.of(failure) : (FileProblem) e;
            SaveError error = new SaveError(problem.line("save", file), e);
            engine.saves().saveFails(error);
            throw error;
        }
    }

    /**
     * Replaces all state with a file's, as {@link Simulation#restore} does. Fields go by name: one that the file lacks
     * takes its default, and one that the class lacks is dropped. See {@link dev.madang.state.Renamed}. The file's rules
     * may be of any class that could follow these by {@link World#changeLevel}.
     *
     * @throws SaveError if the file cannot be read or does not fit this build, and then the world is untouched
     */
    public static void load(Simulation simulation, Path file) {
        requireAuthority(simulation);
        simulation.restore(read(simulation, file));
    }

    private static Snapshot read(Simulation simulation, Path path) {
        World world = simulation.world();
        Engine engine = Engine.of(simulation);
        Class<?> rules = world.rules(GameRules.class).getClass();
        try (BlockFile file = BlockFile.open(path, FileKind.SAVE)) {
            if (!file.isFinished()) {
                throw new FileProblem("it is cut short; use another copy");
            }
            List<Block> blocks = file.blocks();
            List<Block.Kind> layout =
                    file.version() > 1 ? LAYOUT : LAYOUT.subList(0, LAYOUT.indexOf(Block.Kind.PLAYERS));
            FileProblem.requireSound(blocks.stream().map(Block::kind).toList().equals(layout), "blocks out of order");
            StoredSchema schema = StoredSchema.read(
                    file,
                    blocks,
                    engine.catalog(),
                    stored -> stored.type() == rules || engine.saves().admitsRules(stored));
            if (schema.tickRate() != world.tickRate()) {
                throw new FileProblem("its timers count " + schema.tickRate() + " ticks a second, and this build has "
                        + world.tickRate() + "; change the tick rate back");
            }
            StoredState stored = StoredState.read(file.read(blocks.get(LAYOUT.indexOf(Block.Kind.KEYFRAME))));
            Simulation scratch = ScratchWorld.restore(engine.catalog(), schema, stored);
            StateClass storedRules =
                    StateClass.of(scratch.world().rules(GameRules.class).getClass());
            FileProblem.requireSound(engine.saves().admitsRules(storedRules), "other rules than it names");
            return engine.saves()
                    .snapshotOf(
                            Engine.of(scratch).state().copy(),
                            file.version() > 1
                                    ? StoredClaims.read(file.read(blocks.get(LAYOUT.indexOf(Block.Kind.PLAYERS))))
                                    : new LinkedHashMap<>());
        } catch (FileProblem e) {
            throw new SaveError(e.line("load", path), e);
        }
    }

    private static void requireAuthority(Simulation simulation) {
        if (!simulation.world().hasAuthority()) {
            throw new IllegalStateException("A client has only a part of the world; save and load on the server");
        }
    }
}
