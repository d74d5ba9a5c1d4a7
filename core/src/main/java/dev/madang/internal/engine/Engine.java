package dev.madang.internal.engine;

import dev.madang.UserError;
import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.players.Claim;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.GlobalState;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.record.WorldState;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.sequence.SequenceOutline;
import dev.madang.math.Vec3;
import dev.madang.state.Definition;
import dev.madang.state.Route;
import dev.madang.world.Controller;
import dev.madang.world.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The levers of a simulation that the engine's own modules pull. Use them between steps, on the world's thread. */
public interface Engine {
    Catalog catalog();

    TimeState pace();

    Inspection inspection();

    /** Returns how many actors of a class there are, without touching them. */
    int count(Class<?> type);

    /** Returns a copy of all state. */
    WorldState state();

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

    /** Runs the tasks that wait for a step which will not come, and returns the last save that failed uncaught, if any did. */
    @Nullable
    UserError finish();

    /** After an exception, returns what had come into the step that threw it; null if it came from outside the simulation. */
    @Nullable
    StepInput failedStep();

    /** After an exception, puts the state back to that of the last whole step, if each step's is being captured. */
    void undoFailedStep();

    GlobalState globals();

    void setGlobals(GlobalState globals);

    /** Returns the id of the person who plays in this process, or 0. */
    long localPlayerId();

    /** Returns the record of an actor that has only been constructed, with the components that its constructor adds. */
    int[] newRecord(StateClass type);

    /** Returns, by key, the name of the field that holds each of those components; empty where none does. */
    Map<Integer, String> componentFields(StateClass type);

    /** Takes the changes so far as known, so that no change callback runs for them. */
    void skipCallbacks();

    /** Makes the world exactly this, with no regard to who is playing. No hook runs. */
    void setState(WorldState state);

    /**
     * Calls an observer at the end of each step from now on, when the records and {@link #lastChanges} are that step's.
     * On a client it is not called for re-simulated steps, and a step has only its shown messages.
     */
    void observe(Consumer<StepInput> observer);

    /** Runs a step again on a world with authority. Nothing is sent, and no callback runs. */
    void replay(StepInput step);

    /** Captures an actor and returns its live record, to be read at once; {@link Records#NONE} if it is gone. */
    int[] record(long id);

    /** Returns an actor's live record as it was last captured, which costs nothing. */
    int[] lastRecord(long id);

    /** Returns what the last step changed, along with all that was changed since the step before it. */
    ChangeLog lastChanges();

    void setOutbox(Outbox outbox);

    /** Runs a message that came from another peer, if its actor is there and has a handler with that route. */
    void deliver(long actorId, Object message, Route route);

    /** Returns the limits that the current rules set. Server only. */
    ServerLimits serverLimits();

    /** Returns the id of the world's rules, or 0. */
    long rulesId();

    /** Returns a count that rises when other rules take over, by a change of level or a load. */
    long level();

    /** Returns where a player looks from, or null for no change. Call it inside {@link #readOnly}. */
    @Nullable
    Vec3 viewpointOf(long playerId);

    /** Asks an actor's own rule of interest; false if either is gone. */
    boolean isVisible(long actorId, long playerId);

    /** Call it inside {@link #readOnly}. */
    boolean isDormant(long actorId);

    /** Says that the server has confirmed one view of a predicted actor after another. Client only. */
    void confirmed(int[] before, int[] after, Recipient viewer);

    /** Names the actors that a player's pawn leans on, as {@link Subsystem#predictedWith} does. Server only. */
    void predictedWith(long playerId, LongPredicate already, LongConsumer ids);

    /** Returns null if the actor is gone. Call it inside {@link #readOnly}. */
    @Nullable
    Vec3 worldPositionOf(long actorId);

    /** Tells whether there is a seat for a person, counting those of bots, who give them up. Server only. */
    boolean hasSeatFor(PlayerKind kind, Person person);

    /** Seats a controller behind its person's saved player, or else behind a new one. Server only. */
    Seat join(PlayerKind kind, Person person, Controller controller);

    /**
     * Runs code that sees every smooth field a fraction of the way from the step before to the last one. What it writes
     * to state is undone.
     */
    void present(float fraction, Runnable drawing);

    /** Runs code whose writes to state are undone. */
    void readOnly(Runnable reader);

    /** Scans every actor, and throws if one changed without having been marked. */
    void checkUnmarkedWrites();

    /** Says whose client this is, and where the pawn's input comes from. Client only. */
    void setLocalPlayer(long playerId, Controller controller);

    /** Client only. */
    void setPace(TimeState pace);

    /** Says, before each step, at which tick the actors that are not predicted stand. Client only. */
    void setShownTick(double tick);

    /** Returns that tick, or NaN if none was given. */
    double shownTick();

    /** Creates or updates an actor from a view, without running its hooks. Client only. */
    void apply(int[] view, Recipient viewer);

    /** Inside {@link #readOnly}: shows an actor as a view has it, whether or not it exists, until that call returns. */
    void pose(int[] view, Recipient viewer);

    /** Inside {@link #readOnly}: gives an actor a default component of a class if it has none, until that call returns. */
    void lend(long actorId, StateClass component);

    /** Puts back a predicted actor as {@link #predictedRecords} gave it. Client only. */
    void restorePredicted(int[] record);

    /** Removes an actor without running its hooks. Client only. */
    void remove(long id);

    /** Removes every actor, the client-local ones too, without running its hooks. Client only. */
    void clear();

    /** Returns the ids of an actor's children. */
    long[] childrenOf(long id);

    /** Takes an actor off its parent, and leaves it where it is in the world. Client only. */
    void detach(long id);

    /** Returns a copy of the record of each actor that this client predicts. */
    List<int[]> predictedRecords();

    /**
     * Runs restores and steps that send no messages and notify nobody, and eases the picture over the change.
     *
     * @param agreedTick the last tick that is known to have been predicted rightly
     */
    void correct(long agreedTick, Runnable rollbackAndReplay);

    /** Notes a cosmetic message from the server, and tells whether this client has predicted and shown it already. */
    boolean confirmCosmetic(long actorId, MessageHandler handler, int[] words, long tick);
}
