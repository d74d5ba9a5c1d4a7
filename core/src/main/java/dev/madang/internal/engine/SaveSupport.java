package dev.madang.internal.engine;

import dev.madang.UserError;
import dev.madang.internal.players.Claim;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.record.WorldState;
import dev.madang.internal.sequence.SequenceOutline;
import dev.madang.state.Definition;
import dev.madang.world.Snapshot;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What saves and their migrations need to know of a world. */
public interface SaveSupport {

    WorldState stateOf(Snapshot snapshot);

    /** Returns whose each player of a snapshot is, by id. */
    Map<Long, Claim> claimsOf(Snapshot snapshot);

    Snapshot snapshotOf(WorldState state, Map<Long, Claim> claims);

    /** Tells whether rules of a class have this world's class of player and tick rate, and so can take over. */
    boolean admitsRules(StateClass rules);

    /** Returns the steps of a definition that is a sequence, and null for any other. */
    @Nullable
    SequenceOutline outlineOf(Definition definition);

    /**
     * Takes an actor's running sequences, as another build left them, to the same places in this build's. It throws a
     * {@link UserError} for one whose steps so far have changed.
     *
     * @param outlines gives a sequence's steps in that build, or null if the file does not say
     */
    int[] resumeSequences(int[] runs, Function<Definition, @Nullable SequenceOutline> outlines);

    /** Says that a save is about to throw. If no game code catches it, the match goes on. */
    void saveFails(UserError error);

    /** Returns the record of an actor that has only been constructed, with the components that its constructor adds. */
    int[] newRecord(StateClass type);

    /** Returns, by key, the name of the field that holds each of those components; empty where none does. */
    Map<Integer, String> componentFields(StateClass type);
}
