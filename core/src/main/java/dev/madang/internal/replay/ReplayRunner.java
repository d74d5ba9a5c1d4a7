package dev.madang.internal.replay;

import dev.madang.UserError;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.storage.BlockFile;
import dev.madang.internal.storage.FileKind;
import dev.madang.internal.storage.FileProblem;
import dev.madang.internal.storage.Migration;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Plays a replay from its stored state, so it needs the game's classes and not its rules. It counts steps, which are
 * ticks except that they go on through a pause or a rewind. Anything wrong with the file is a {@link UserError}, from
 * whichever call first reads that part. One thread only.
 */
public final class ReplayRunner implements AutoCloseable {
    private static final int MAX_NOTES = 20;

    private final Path file;
    private final Catalog catalog;
    private final ReplayReader reader;
    private final Consumer<String> notes;
    private final Set<String> noted = new LinkedHashSet<>();
    private final Migration migration;
    private final EventReader events;
    private ReplayWorld world;

    ReplayRunner(Path file, BlockFile blocks, Class<?> rules, Consumer<String> notes) {
        this.file = file;
        this.notes = notes;
        catalog = new Catalog(rules);
        reader = ReplayReader.open(
                blocks, catalog, rules, clause -> notes.accept(FileProblem.plain(file + ": " + clause)));
        Simulation simulation = emptyWorld();
        migration = new Migration(Engine.of(simulation), reader.schema(), this::noteLeftOut);
        events = new EventReader(migration, reader.version());
        world = new ReplayWorld(simulation, migration::record, this::noteLeftOut);
        try {
            world.jumpTo(reader.state());
        } catch (RuntimeException e) {
            reader.close();
            throw e;
        }
    }

    /**
     * Opens a replay at its start.
     *
     * @param notes is given one line for each thing that this build has no place for, and for a file that ends early
     */
    public static ReplayRunner open(Path file, Class<? extends GameRules<?>> rules, Consumer<String> notes) {
        try {
            return new ReplayRunner(file, BlockFile.open(file, FileKind.REPLAY), rules, notes);
        } catch (FileProblem e) {
            throw new UserError(e.line("play", file), e);
        }
    }

    /** Returns the world to draw. After a seek it may be another one. */
    public Simulation simulation() {
        return world.simulation;
    }

    /** Tells whether there is a step after the one that is shown. */
    public boolean hasNext() {
        try {
            return reader.hasNext();
        } catch (FileProblem e) {
            throw new UserError(e.line("play", file), e);
        }
    }

    /** Returns how many steps there are. It falls if playing or seeking comes upon damage. */
    public long length() {
        return reader.length();
    }

    /** Returns the step whose outcome is shown, from 0 to {@link #length}. */
    public long position() {
        return reader.position();
    }

    /** Shows the next step with its callbacks and messages, unless this is the last. */
    public void advance() {
        try {
            if (reader.hasNext()) {
                ReplayReader.StoredStep step = reader.next();
                world.advanceTo(reader.state(), step.changed(), events.shown(step.shown()));
            }
        } catch (FileProblem e) {
            throw new UserError(e.line("play", file), e);
        }
    }

    /** Shows any step, or the nearer end for one out of range. Effects that were showing are gone, and none begin. */
    public void seek(long step) {
        try {
            reader.seek(Math.max(0, Math.min(length(), step)));
            if (world.hasEffects()) {
                world = new ReplayWorld(emptyWorld(), migration::record, this::noteLeftOut);
            }
            world.jumpTo(reader.state());
        } catch (FileProblem e) {
            throw new UserError(e.line("play", file), e);
        }
    }

    @Override
    public void close() {
        reader.close();
    }

    private Simulation emptyWorld() {
        return Engine.emptySimulation(catalog.forAnotherWorld(), reader.schema().tickRate(), false);
    }

    private void noteLeftOut(String cause) {
        if (noted.size() < MAX_NOTES && noted.add(cause)) {
            notes.accept(FileProblem.plain(file + " plays without something: " + cause));
        }
    }
}
