package dev.madang.world;

import java.util.List;

/**
 * The actor that a world starts with, and has exactly one of. Build the level in {@code beginPlay}, and give players
 * their pawns in {@link #onJoin}. It runs on the server; clients get its replicated fields.
 *
 * <pre>{@code
 * final class Quarry extends GameRules<Player> {
 *     // ...
 *     @Override
 *     protected void onJoin(Player player) {
 *         player.possess(world().spawn(Miner.class));
 *     }
 *     // ...
 * }
 * }</pre>
 *
 * @param <P> the class that stands for a player: {@link Player}, or a subclass with a score and the like
 */
public abstract class GameRules<P extends Player> extends Actor {
    /** Creates rules that are in no world yet. The engine also makes a spare one, only to ask for its settings. */
    protected GameRules() {}

    /**
     * Returns the ticks in a second, from 1 to 1,000. The default of 60 suits action games. 20 or 30 costs a server
     * less, and makes input feel later. It is asked once, before the world starts.
     */
    protected int tickRate() {
        return 60;
    }

    /**
     * Returns how far back the world can be rewound: 5 seconds by default, as far as {@link #rewindBytes} allows. 0
     * keeps no history, which makes an offline step cheaper. It is asked once, before the world starts.
     */
    protected float rewindSeconds() {
        return 5;
    }

    /**
     * Returns the most memory that history may take: 192 MiB by default, which is enough for 10,000 actors that move and turn.
     * A busier world gets a shorter history, which {@link World#rewindableSeconds} shows, and a rewind that it cuts short logs how
     * far it went.
     */
    protected long rewindBytes() {
        return 192 << 20;
    }

    /**
     * Returns how many seats there are, 128 by default, beyond which a server turns clients away. A bot holds one until
     * a person needs it, and a loaded player holds one for {@link #reconnectSeconds}.
     */
    protected int maxPlayers() {
        return 128;
    }

    /**
     * Returns how long a player whose connection was lost stays in the game, waiting for its client to return: 30
     * seconds by default.
     */
    protected float reconnectSeconds() {
        return 30;
    }

    /**
     * Returns each client's budget for actors that it does not predict. The default is also the most: 256,000 bytes a
     * second. When it runs short, actors are updated less often, in order of their priority.
     */
    protected int clientBytesPerSecond() {
        return 256_000;
    }

    /**
     * Returns how many of the bodies and pawns near its own a client predicts: the nearest 32 by default. Each is sent exactly
     * in every snapshot, and simulated again in every correction. With 0 they are all shown in the past, and touching one
     * brings corrections. Server only.
     */
    protected int predictionBudget() {
        return 32;
    }

    /**
     * Returns how long a person's input waits before it runs, in seconds from 0 to 0.5: 0 by default. Each tick of delay is one
     * that a client need not guess of {@link dev.madang.state.PredictedByAll} pawns, so their corrections shrink, and the
     * player's own pawn answers that much later. Return a constant, such as 0.05 for a fighting game, or a share of the round
     * trip. It is asked on each tick in the process of that person, and a change takes effect gradually. Writes are undone.
     *
     * @param roundTripSeconds to the server and back; 0 offline and on a host
     */
    protected float inputDelay(float roundTripSeconds) {
        return 0;
    }

    /** Runs when a person or bot has joined, and for each player when these rules follow others. Server only. */
    protected void onJoin(P player) {}

    /** Runs before a player who left is despawned, along with any pawn that it then still possesses. Server only. */
    protected void onLeave(P player) {}

    /**
     * Runs when a save in a {@link World#betweenSteps} task has failed, and the task has not caught that. The match goes
     * on, and the process exits with status 2 at its end. Server only.
     *
     * @param reason one line that names the file and the cause, fit to show a player
     */
    protected void onSaveFailed(String reason) {}

    /** Returns the players in the order that they joined, with any loaded ones who are not {@link Player#isConnected connected}. */
    public final List<P> players() {
        return world().all(playerClass());
    }

    @SuppressWarnings("unchecked") // The processor read it from the type argument.
    final Class<P> playerClass() {
        return (Class<P>) entry.stateClass().typeArgument();
    }

    final void joined(Player player) {
        onJoin(playerClass().cast(player));
    }

    final void left(Player player) {
        onLeave(playerClass().cast(player));
    }
}
