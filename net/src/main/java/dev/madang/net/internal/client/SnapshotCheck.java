package dev.madang.net.internal.client;

import dev.madang.internal.codec.NeededFor;
import dev.madang.internal.engine.TimeState;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Compares a snapshot with what was predicted for its frame, one actor at a time.
 *
 * <p>It is a <em>correction</em> if the time was wrong, or an actor that is this player's or nobody's. Other players' actors
 * are always guesses, and do not count. A correction is <em>news</em> if no client could have known better: another player
 * acted otherwise than guessed, this client's input came too late, or the server changed something that the prediction had left alone. Any other is a <em>wrong
 * guess</em>: the client ran the same code, and got another result.
 */
final class SnapshotCheck {
    @SuppressWarnings("ArrayRecordComponent")
    private record Mismatch(int[] actual, int[] predicted, Recipient recipient) {}

    /** The actors that must be set to the snapshot, or are no longer to be predicted. */
    final LongSet wrong = new LongLinkedOpenHashSet();

    /** Of those, the ones that were predicted and still are: what the server sent, and what was predicted. */
    private final Long2ObjectOpenHashMap<Mismatch> mismatches = new Long2ObjectOpenHashMap<>();

    private final Catalog catalog;
    private final long playerId;
    private @Nullable String correction;
    private boolean correctsOwn;
    private boolean timeDiffers;
    private boolean news;

    SnapshotCheck(Catalog catalog, long playerId, boolean inputsDiffered) {
        this.catalog = catalog;
        this.playerId = playerId;
        news = inputsDiffered;
    }

    boolean agrees() {
        return wrong.isEmpty() && !timeDiffers;
    }

    /** Returns the first difference that makes it a correction, in this player's own actors if they have one; or null. */
    @Nullable
    String correction() {
        return correction;
    }

    boolean isNews() {
        return news;
    }

    /**
     * Tells whether an actor was wrong in more than how it moved, or should not have been there at all. One that has no owner is
     * changed by everybody, so a difference there says nothing of what this client did to it.
     */
    boolean differsBeyondMotion(long id) {
        Mismatch mismatch = mismatches.get(id);
        return mismatch == null
                ? wrong.contains(id)
                : Records.owner(mismatch.actual) != 0 && differsBeyondMotion(mismatch, null);
    }

    void compareTime(TimeState predicted, TimeState actual) {
        if (!predicted.equals(actual)) {
            timeDiffers = correctsOwn = news = true;
            correction = "time is " + predicted + ", not " + actual;
        }
    }

    /**
     * Compares an actor that the snapshot has the client predict.
     *
     * @param agreed its record at the snapshot before
     */
    void compare(Replica.Sample sample, int[] predicted, Recipient role, int[] agreed) {
        int[] actual = sample.projection();
        Recipient recipient = sample.recipient();
        if (!Records.exists(predicted)) {
            wrong.add(Records.id(actual));
            if (recipient == Recipient.PREDICTOR) {
                news |= !Records.exists(agreed);
                correct(true, () -> Records.describe(catalog, actual) + " is missing");
            }
            return;
        }
        int[] projected = Records.project(catalog, predicted, recipient);
        boolean differs = Records.differ(catalog, actual, projected, recipient);
        if (!differs && role == recipient) {
            return;
        }
        Mismatch mismatch = new Mismatch(actual, predicted, recipient);
        wrong.add(Records.id(actual));
        mismatches.put(Records.id(actual), mismatch);
        boolean own = Records.owner(actual) == playerId || Records.owner(predicted) == playerId;
        if (differs && (own || (Records.owner(actual) == 0 && role == recipient && role != Recipient.EXTRAPOLATOR))) {
            correct(own, () -> String.valueOf(Records.difference(catalog, sample.projection(), projected, recipient)));
            news = news
                    || !Records.exists(agreed)
                    || Records.same(predicted, agreed)
                    || differsBeyondMotion(mismatch, agreed);
        } else if (differs && role == recipient) {
            news |= !Records.sameTransform(actual, predicted);
        }
    }

    /** Notes an actor that was predicted, and that the snapshot lacks or does not have the client predict. */
    void extra(int[] predicted, int[] agreed) {
        wrong.add(Records.id(predicted));
        if (Records.owner(predicted) == playerId) {
            news |= Records.exists(agreed);
            correct(true, () -> Records.describe(catalog, predicted) + " should not exist");
        }
    }

    private void correct(boolean own, Supplier<String> difference) {
        if (correction == null || (own && !correctsOwn)) {
            correctsOwn = own;
            correction = difference.get();
        }
    }

    /**
     * Leaves out poses, velocities and contacts, since any wrong move changes those that the prediction had kept steady.
     *
     * @param agreed if given, only what the prediction has left as it is there counts, and collections that anybody may edit
     */
    private boolean differsBeyondMotion(Mismatch mismatch, int @Nullable [] agreed) {
        Recipient recipient = mismatch.recipient;
        for (RecordCursor now = new RecordCursor(catalog, mismatch.predicted, Recipient.SERVER); now.nextPart(); ) {
            RecordCursor server = now.samePartIn(mismatch.actual, recipient);
            RecordCursor before = agreed == null ? null : now.samePartIn(agreed, Recipient.SERVER);
            if (recipient.sees(now.type())
                    && (agreed == null || before != null)
                    && (server == null || (!isMotion(now.type()) && fieldsDiffer(now, server, before, mismatch)))) {
                return true;
            }
        }
        for (RecordCursor server = new RecordCursor(catalog, mismatch.actual, recipient); server.nextPart(); ) {
            if (server.samePartIn(mismatch.predicted, Recipient.SERVER) == null
                    && (agreed == null || server.samePartIn(agreed, Recipient.SERVER) == null)) {
                return true;
            }
        }
        return false;
    }

    private static boolean fieldsDiffer(
            RecordCursor now, RecordCursor server, @Nullable RecordCursor before, Mismatch mismatch) {
        while (now.nextField() && (before == null || before.nextField())) {
            boolean isPose = now.key() == 0 && now.start() >= Records.POSITION && now.end() <= Records.POSE_END;
            if (mismatch.recipient.sees(now.field()) && server.nextField() && !isPose && !now.sameValueAs(server)) {
                boolean isCommon = Records.owner(mismatch.actual) == 0
                        && now.field().type().fixedWords() == 0;
                if (before == null || isCommon || now.sameValueAs(before)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isMotion(StateClass type) {
        return type.isPartOfPose()
                || type.fields(Recipient.SERVER).stream()
                        .anyMatch(field -> field.neededFor() == NeededFor.Use.EXTRAPOLATION);
    }
}
