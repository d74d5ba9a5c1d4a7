package dev.madang.app.internal.match;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.madang.app.Matches;
import dev.madang.app.internal.launch.Clock;
import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.internal.discovery.Finder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for games on this network, for as long as somebody asks for them. Main thread only. */
final class NearbySearch implements AutoCloseable {
    /** What {@code --join} takes for the one game on this network. */
    static final String ADDRESS = "nearby";

    private static final long UNUSED_NANOS = SECONDS.toNanos(1);
    private static final long POLL_NANOS = MILLISECONDS.toNanos(500);
    private static final int MOST_POLLS = 8;

    private final String game;
    private final Clock clock;
    private @Nullable Finder finder;
    private long askedAt;

    NearbySearch(String game, Clock clock) {
        this.game = game;
        this.clock = clock;
    }

    List<Matches.NearbyGame> games() {
        if (finder == null) {
            finder = Finder.open(game);
        }
        askedAt = clock.nanos();
        return finder.games().stream()
                .map(found ->
                        new Matches.NearbyGame(found.name(), found.players(), found.maxPlayers(), found.joinAddress()))
                .toList();
    }

    /** Blocks for a few seconds at most, and returns the address of the only game that there is. */
    String awaitOnlyGame() {
        List<Matches.NearbyGame> games = games();
        for (int poll = 0; poll < MOST_POLLS && games.isEmpty(); poll++) {
            clock.sleep(POLL_NANOS);
            games = games();
        }
        if (games.size() != 1) {
            throw new ConnectionError(
                    EndReason.NO_ANSWER,
                    games.isEmpty()
                            ? "No game was found on this network; start one with --discoverable, or give its address"
                            : games.size() + " games were found on this network; give the address of one");
        }
        return games.get(0).joinAddress();
    }

    void stopIfUnused() {
        if (finder != null && clock.nanos() - askedAt > UNUSED_NANOS) {
            close();
        }
    }

    @Override
    public void close() {
        if (finder != null) {
            finder.close();
            finder = null;
        }
    }
}
