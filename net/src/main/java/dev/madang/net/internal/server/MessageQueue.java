package dev.madang.net.internal.server;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Records;
import dev.madang.net.internal.wire.MalformedPacket;
import dev.madang.net.internal.wire.Message;
import dev.madang.state.Route;
import dev.madang.world.Player;
import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.Queue;

/** One client's messages, until each one's frame has come. Too many at once wait their turn. */
final class MessageQueue {
    private static final int MAX_MESSAGES = 4096;
    private static final int MAX_WORDS = 1 << 20;
    private static final int PER_SECOND = 500;
    private static final int BURST = 250;

    private final Engine engine;
    private final RefusalLog refusals;
    private final Queue<Message> waiting = new ArrayDeque<>();
    private int words;
    private long latestPlayerId;

    /** The player that this client had before a load gave it another, and may still be sending through. */
    private long formerPlayerId;

    private double allowance = BURST;

    MessageQueue(Engine engine, RefusalLog refusals) {
        this.engine = engine;
        this.refusals = refusals;
    }

    void add(Message message) {
        waiting.add(message);
        words += message.words().length;
        if (waiting.size() > MAX_MESSAGES || words > MAX_WORDS) {
            waiting.clear();
            throw new MalformedPacket(
                    "this client sends more than " + PER_SECOND + " messages a second, or too much at once");
        }
    }

    /** Runs those that were sent before a frame, so that each keeps its place among the inputs. */
    void run(long beforeFrame, double seconds, long playerId) {
        if (playerId != latestPlayerId) {
            formerPlayerId = latestPlayerId;
            latestPlayerId = playerId;
        }
        allowance = Math.min(BURST, allowance + PER_SECOND * seconds);
        for (Message message; allowance >= 1 && (message = waiting.peek()) != null && message.frame() < beforeFrame; ) {
            waiting.remove();
            words -= message.words().length;
            allowance--;
            long actorId = isForFormerPlayer(message) ? playerId : message.actorId();
            if (owns(actorId) && message.handler().route() == Route.SERVER) {
                engine.messages().deliver(actorId, message.value(engine.catalog()), Route.SERVER);
            } else {
                refusals.messages++;
                refusals.log(
                        Level.INFO,
                        "Dropped a message for " + message.handler().method()
                                + " from a client that does not own the actor",
                        null);
            }
        }
    }

    /** The loaded world may use the former player's id for another of this client's actors. */
    private boolean isForFormerPlayer(Message message) {
        return formerPlayerId != 0
                && message.actorId() == formerPlayerId
                && (Player.class.isAssignableFrom(message.part().type()) || !owns(formerPlayerId));
    }

    private boolean owns(long actorId) {
        int[] target = engine.state().record(actorId);
        return latestPlayerId != 0 && Records.exists(target) && Records.owner(target) == latestPlayerId;
    }
}
