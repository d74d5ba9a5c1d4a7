package dev.madang.internal.engine;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.messages.Cosmetics;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.world.Controller;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How a client, or a replay, makes its world follow the server's. */
public final class ClientSide {
    private final Kernel kernel;
    private List<int[]> beforeCorrection = new ArrayList<>();

    ClientSide(Kernel kernel) {
        this.kernel = kernel;
    }

    /** Says whose client this is, and where the pawn's input comes from. Client only. */
    public void setLocalPlayer(long playerId, Controller controller) {
        kernel.players.setLocal(playerId, controller);
    }

    /** Client only. */
    public void setTime(TimeState time) {
        kernel.globals.set(time);
    }

    /** Creates or updates an actor from a projection, without running its hooks. Client only. */
    public void apply(int[] projection, Recipient recipient) {
        ActorEntry actor = kernel.actors.find(Records.id(projection));
        if (actor != null && kernel.context.isResimulating() && !actor.predictedHere) {
            // It jumps from the interpolated past to the predicted present.
            beforeCorrection.add(Records.copy(actor.record));
        }
        kernel.restorer.put(projection, recipient, recipient.predicts());
    }

    /** Puts back a predicted actor as {@link #predictedRecords} gave it. Client only. */
    public void restorePredicted(int[] record) {
        kernel.restorer.put(record, Recipient.SERVER, true);
    }

    /** Removes an actor without running its hooks. Client only. */
    public void remove(long id) {
        kernel.restorer.remove(id);
    }

    /** Removes every actor, the client-local ones too, without running its hooks. Client only. */
    public void clear() {
        kernel.restorer.removeAll(actor -> true);
    }

    /** Returns the ids of an actor's children. */
    public long[] childrenOf(long id) {
        ActorEntry parent = kernel.actors.find(id);
        ActorList children = parent == null ? null : kernel.actors.childrenOf(parent);
        return children == null
                ? new long[0]
                : IntStream.range(0, children.size())
                        .mapToLong(i -> children.get(i).id)
                        .toArray();
    }

    /** Takes an actor off its parent, and leaves it where it is in the world. Client only. */
    public void detach(long id) {
        kernel.restorer.detach(id);
    }

    /** Returns a copy of the record of each actor that this client predicts. */
    public List<int[]> predictedRecords() {
        kernel.recorder.settleAll();
        ActorList predicted = kernel.actors.predicted();
        List<int[]> records = new ArrayList<>(predicted.size());
        for (int i = 0; i < predicted.size(); i++) {
            records.add(Records.copy(predicted.get(i).record));
        }
        return records;
    }

    /**
     * Runs restores and steps that send no messages and notify nobody, and eases the picture over the change.
     *
     * @param agreedTick the last tick that is known to have been predicted rightly
     */
    public void correct(long agreedTick, Runnable rollbackAndReplay) {
        kernel.cosmetics.doubtAfter(agreedTick);
        beforeCorrection = predictedRecords();
        kernel.context.setResimulating(true);
        try {
            rollbackAndReplay.run();
            // Ends the replay's log here, or the picture would blend from where the rollback began.
            kernel.recorder.endStep();
        } finally {
            kernel.context.setResimulating(false);
            kernel.lifecycle.forgetRolledBack();
        }
        kernel.cosmetics.cancelDoubted();
        kernel.interpolator.easeFrom(beforeCorrection);
    }

    /** Says that the server has confirmed one projection of a predicted actor after another. Client only. */
    public void confirmed(int[] before, int[] after, Recipient recipient) {
        kernel.notifier.confirmed(before, after, recipient);
    }

    /** Notes a cosmetic message from the server, and tells whether this client has predicted and shown it already. */
    public boolean confirmCosmetic(long actorId, MessageHandler handler, int[] words, long tick) {
        return kernel.cosmetics.confirm(actorId, Cosmetics.Kind.of(handler, words), tick);
    }
}
