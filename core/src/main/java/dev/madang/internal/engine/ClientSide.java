package dev.madang.internal.engine;

import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.record.Recipient;
import dev.madang.world.Controller;
import java.util.List;

/** How a client, or a replay, makes its world follow the server's. */
public interface ClientSide {

    /** Says whose client this is, and where the pawn's input comes from. Client only. */
    void setLocalPlayer(long playerId, Controller controller);

    /** Client only. */
    void setTime(TimeState pace);

    /** Creates or updates an actor from a view, without running its hooks. Client only. */
    void apply(int[] view, Recipient viewer);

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

    /** Says that the server has confirmed one view of a predicted actor after another. Client only. */
    void confirmed(int[] before, int[] after, Recipient viewer);

    /** Notes a cosmetic message from the server, and tells whether this client has predicted and shown it already. */
    boolean confirmCosmetic(long actorId, MessageHandler handler, int[] words, long tick);
}
