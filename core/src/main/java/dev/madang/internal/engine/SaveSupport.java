package dev.madang.internal.engine;

import dev.madang.UserError;
import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.kernel.WorldBridge;
import dev.madang.internal.players.Claim;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.record.WorldState;
import dev.madang.internal.sequence.SequenceMigration;
import dev.madang.internal.sequence.SequenceOutline;
import dev.madang.internal.sequence.SequenceProgram;
import dev.madang.internal.sequence.SequenceRun;
import dev.madang.state.Definition;
import dev.madang.world.Sequence;
import dev.madang.world.Snapshot;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What saves and their migrations need to know of a world. */
public final class SaveSupport {
    private final Kernel kernel;

    SaveSupport(Kernel kernel) {
        this.kernel = kernel;
    }

    public WorldState stateOf(Snapshot snapshot) {
        return WorldBridge.INSTANCE.stateOf(snapshot);
    }

    /** Returns whose each player of a snapshot is, by id. */
    public Map<Long, Claim> claimsOf(Snapshot snapshot) {
        return WorldBridge.INSTANCE.claimsOf(snapshot);
    }

    public Snapshot snapshotOf(WorldState state, Map<Long, Claim> claims) {
        return WorldBridge.INSTANCE.snapshotOf(state, claims);
    }

    /** Tells whether rules of a class have this world's class of player and tick rate, and so can take over. */
    public boolean admitsRules(StateClass rules) {
        return kernel.levels.admits(rules);
    }

    /** Returns the steps of a definition that is a sequence, and null for any other. */
    public @Nullable SequenceOutline outlineOf(Definition definition) {
        return definition instanceof Sequence<?> sequence
                ? SequenceProgram.of(sequence).outline()
                : null;
    }

    /**
     * Takes an actor's running sequences, as another build left them, to the same places in this build's. It throws a
     * {@link UserError} for one whose steps so far have changed.
     *
     * @param outlines gives a sequence's steps in that build, or null if the file does not say
     */
    public int[] resumeSequences(int[] runs, Function<Definition, @Nullable SequenceOutline> outlines) {
        return SequenceRun.LIST.encode(SequenceRun.LIST.decode(kernel.catalog, runs).stream()
                .filter(run -> run.part >= 0)
                .map(run -> SequenceMigration.resume(run, outlines.apply(run.sequence)))
                .toList());
    }

    /** Says that a save is about to throw. If no game code catches it, the match goes on. */
    public void saveFails(UserError error) {
        kernel.tasks.saveFails(error);
    }

    /** Returns the record of an actor that has only been constructed, with the components that its constructor adds. */
    public int[] newRecord(StateClass type) {
        return Records.flatten(kernel.catalog, kernel.records.peek(kernel.factory.construct(type)), Recipient.SERVER);
    }

    /** Returns, by key, the name of the field that holds each of those components; empty where none does. */
    public Map<Integer, String> componentFields(StateClass type) {
        ActorEntry actor = kernel.factory.construct(type);
        Map<Integer, String> fields = new LinkedHashMap<>();
        for (ComponentEntry component : actor.builtIn) {
            fields.put(component.key, type.fieldHolding(actor.actor, component.component));
        }
        return fields;
    }
}
