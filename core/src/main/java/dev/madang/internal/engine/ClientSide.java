package dev.madang.internal.engine;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.messages.Cosmetics;
import dev.madang.internal.record.Recipient;
import dev.madang.world.Controller;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** How a client, or a replay, makes its world follow the server's. */
public final class ClientSide {
    private final Kernel kernel;

    ClientSide(Kernel kernel) {
        this.kernel = kernel;
    }

    /** Says whose client this is, and where the pawn's input comes from. Client only. */
    public void setLocalPlayer(long playerId, Controller controller) {
        kernel.players.setLocal(playerId, controller);
    }

    /** Says where the coming step's inputs for other players' pawns come from. Client only. */
    public void setSharedInputs(Supplier<List<StepInput.Input>> inputs) {
        kernel.players.inputs.setShared(inputs);
    }

    /** Asks the rules how many ticks an input is to wait. */
    public int inputDelay(float roundTripSeconds) {
        return kernel.players.inputs.delay(roundTripSeconds);
    }

    /** Says how many ticks they do wait just now. */
    public void setInputDelay(int ticks) {
        kernel.players.inputs.setClientDelay(ticks);
    }

    /** Returns what this client is to an actor if it predicts it, and otherwise an observer. */
    public Recipient roleFor(long id) {
        ActorEntry actor = kernel.actors.find(id);
        return actor == null ? Recipient.OBSERVER : actor.predictedAs;
    }

    /** Client only. */
    public void setTime(TimeState time) {
        kernel.globals.set(time);
    }

    /** Creates or updates an actor from a projection, without running its hooks. Client only. */
    public void apply(int[] projection, Recipient recipient) {
        kernel.restorer.put(projection, recipient, recipient);
    }

    /** Sets a predicted actor to a whole record. Client only. */
    public void restorePredicted(int[] record, Recipient role) {
        kernel.restorer.put(record, Recipient.SERVER, role);
    }

    /** Removes an actor without running its hooks. Client only. */
    public void remove(long id) {
        kernel.restorer.remove(id);
    }

    /** Removes every actor, the client-local ones too, without running its hooks. Client only. */
    public void clear() {
        kernel.actors.all().toList().forEach(actor -> kernel.shown.drawOnTime(actor.id));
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

    /**
     * Runs restores and steps that send no messages and notify nobody.
     *
     * @param agreedTick that of the last snapshot before this correction's
     * @param wasWrong tells the actors that differ from this correction's snapshot in more than their motion
     */
    public void correct(long agreedTick, long snapshotTick, LongPredicate wasWrong, Runnable rollbackAndReplay) {
        kernel.cosmetics.doubt(agreedTick, snapshotTick, wasWrong);
        kernel.context.setResimulating(true);
        try {
            rollbackAndReplay.run();
            // Ends the replay's log here, or the picture would blend from where the rollback began.
            kernel.recorder.endStep();
        } finally {
            kernel.context.setResimulating(false);
            kernel.lifecycle.forgetRolledBack();
        }
    }

    /** Takes back the cosmetic messages that have turned out never to happen. Call it before each new step. Client only. */
    public void cancelDoubtedCosmetics() {
        kernel.cosmetics.cancelDoubted();
    }

    /** Says that the server has confirmed one projection of a predicted actor after another. Client only. */
    public void confirmed(int[] before, int[] after, Recipient recipient) {
        kernel.notifier.confirmed(before, after, recipient);
    }

    /** Notes a cosmetic message from the server, and tells whether this client has predicted and shown it already. */
    public boolean confirmCosmetic(long actorId, MessageHandler handler, int[] words, long tick) {
        return kernel.cosmetics.confirm(
                actorId,
                Cosmetics.Kind.of(handler, words),
                tick,
                roleFor(actorId).predicts());
    }
}
