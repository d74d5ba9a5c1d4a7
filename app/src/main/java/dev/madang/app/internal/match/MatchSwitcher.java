package dev.madang.app.internal.match;

import dev.madang.UserError;
import dev.madang.app.HostSettings;
import dev.madang.app.Matches;
import dev.madang.app.internal.launch.Frontend;
import dev.madang.app.internal.launch.NetworkStatus;
import dev.madang.app.internal.launch.Run;
import dev.madang.internal.registry.Role;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Goes between the front screen and the matches that a game's views ask for, in one window. */
final class MatchSwitcher implements Matches, AutoCloseable {
    private record Request(Role role, Supplier<StartingMatch> start) {}

    private final Run run;
    private final MatchFactory<?> factory;
    private final NearbySearch nearby;
    private boolean hasFrontScreen;
    private @Nullable Request request;
    private boolean leaving;
    private @Nullable Role role;
    private @Nullable StartingMatch starting;
    private @Nullable MatchSession session;
    private @Nullable Outcome outcome;

    MatchSwitcher(Run run, MatchFactory<?> factory) {
        this.run = run;
        this.factory = factory;
        nearby = new NearbySearch(factory.gameName(), run.clock());
    }

    /** Speaks for the match that the flags describe, which its caller runs and closes; null ends that. */
    void follow(@Nullable MatchSession flagged) {
        session = flagged;
        role = flagged == null ? null : flagged.role();
    }

    boolean hasRequest() {
        return request != null;
    }

    /** Runs once in each frame of a window, and returns false if the views want the match to end. */
    boolean poll() {
        nearby.stopIfUnused();
        return !leaving && request == null;
    }

    /** Runs until the player quits. */
    void run(Frontend window) {
        hasFrontScreen = true;
        run.loop(window, seconds -> {
            frame(window, seconds);
            return true;
        });
        endMatch();
    }

    @Override
    public void playOffline() {
        ask(Role.OFFLINE, () -> StartingMatch.of(factory.alone(null)));
    }

    @Override
    public void playOffline(Path save) {
        ask(Role.OFFLINE, () -> StartingMatch.of(factory.alone(save)));
    }

    @Override
    public void host(HostSettings settings) {
        ask(Role.HOST, () -> factory.serve(settings));
    }

    @Override
    public void join(String address) {
        ask(Role.CLIENT, () -> StartingMatch.of(factory.join(address)));
    }

    @Override
    public void watch(Path replay) {
        ask(Role.REPLAY, () -> StartingMatch.of(factory.watch(replay)));
    }

    @Override
    public void leave() {
        request = null;
        leaving = true;
    }

    @Override
    public void quit() {
        run.stop();
    }

    @Override
    public void setPaused(boolean paused) {
        if (session != null) {
            session.setHeld(paused);
        }
    }

    @Override
    public Phase phase() {
        if (request == null && session != null) {
            return session.phase();
        }
        Role coming = role();
        if (coming == null) {
            return Phase.IDLE;
        }
        return coming == Role.HOST ? Phase.OPENING : coming == Role.CLIENT ? Phase.CONNECTING : Phase.LOADING;
    }

    @Override
    public @Nullable Role role() {
        return request != null ? request.role : role;
    }

    @Override
    public @Nullable Outcome outcome() {
        return outcome;
    }

    @Override
    public @Nullable String joinAddress() {
        NetworkStatus network = session == null ? null : session.network();
        return network == null ? null : network.joinAddress();
    }

    @Override
    public boolean isRelayed() {
        return session != null && session.network() instanceof JoinedMatch joined && joined.isRelayed();
    }

    @Override
    public boolean hasFrontScreen() {
        return hasFrontScreen;
    }

    @Override
    public List<NearbyGame> nearbyGames() {
        return nearby.games();
    }

    @Override
    public void close() {
        try (nearby) {
            closeMatch();
        }
    }

    private void ask(Role wanted, Supplier<StartingMatch> start) {
        request = new Request(wanted, start);
        outcome = null;
    }

    private void frame(Frontend window, double seconds) {
        boolean loading = false;
        try {
            followRequests();
            loading = session != null && !session.isReadyIn(window);
            if (session != null && !loading && !session.advance(seconds)) {
                outcome = session.outcome();
                endMatch();
            }
        } catch (UserError e) {
            // A screen shows the reason in the player's language, so the cause would otherwise be seen by nobody.
            System.getLogger("dev.madang.app").log(System.Logger.Level.WARNING, e.line());
            outcome = Outcomes.of(e, role);
            closeMatch();
        }
        if (session != null && !loading) {
            session.draw(window, seconds);
        } else if (session == null && !window.drawLoading()) {
            window.drawFrontScreen(seconds);
        }
    }

    private void followRequests() {
        Request asked = request;
        if (!poll()) {
            leaving = false;
            request = null;
            endMatch();
        }
        if (asked != null) {
            role = asked.role;
            starting = asked.start.get();
        }
        if (starting != null && starting.isReady()) {
            StartingMatch ready = starting;
            starting = null;
            session = new MatchSession(run, ready.await(), true, null);
        }
    }

    /** Ends the match normally, which makes a save that its last tick asked for. */
    private void endMatch() {
        if (session != null) {
            session.finish();
        }
        closeMatch();
    }

    private void closeMatch() {
        MatchSession ended = session;
        if (starting != null) {
            starting.cancel();
        }
        starting = null;
        session = null;
        role = null;
        if (ended != null) {
            ended.close();
        }
    }
}
