package dev.madang.app.internal.match;

import dev.madang.UserError;
import dev.madang.app.internal.launch.Frontend;
import dev.madang.app.internal.launch.Lobby;
import dev.madang.app.internal.launch.Run;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Goes between the host-or-join screen and the matches that it starts, in one window. */
final class LobbyRun implements Lobby, AutoCloseable {
    private static final String EVERY_ADDRESS = "0.0.0.0";

    private final Run run;
    private final MatchFactory<?> matches;
    private final Frontend window;
    private @Nullable Supplier<Match> chosen;
    private @Nullable MatchSession session;
    private String problem = "";

    LobbyRun(Run run, MatchFactory<?> matches, Frontend window) {
        this.run = run;
        this.matches = matches;
        this.window = window;
    }

    /** Draws one frame. Only {@link #quit} or the window ends the run, so it always returns true. */
    boolean frame(double seconds) {
        Supplier<Match> opening = chosen;
        chosen = null;
        if (opening != null) {
            open(opening);
        }
        if (session != null && !session.isReadyIn(window)) {
            return true;
        }
        if (session != null && advance(session, seconds)) {
            session.draw(window, seconds);
        } else {
            close();
            if (!window.drawLoading()) {
                window.drawLobby(this, seconds);
            }
        }
        return true;
    }

    /** Notes that the run has come to a normal end. */
    void finish() {
        if (session != null) {
            session.finish();
        }
    }

    @Override
    public int usualPort() {
        return run.flags().port();
    }

    @Override
    public String problem() {
        return problem;
    }

    @Override
    public void playAlone() {
        chosen = matches::alone;
    }

    @Override
    public void host(boolean reachable, int port) {
        chosen = () -> matches.serve(reachable ? EVERY_ADDRESS : run.flags().bind(), port);
    }

    @Override
    public void join(String address) {
        chosen = () -> matches.join(address);
    }

    @Override
    public void quit() {
        run.stop();
    }

    @Override
    public void close() {
        MatchSession ended = session;
        session = null;
        if (ended != null) {
            ended.close();
        }
    }

    private void open(Supplier<Match> opening) {
        try {
            problem = "";
            session = new MatchSession(run, matches.rules(), opening.get(), MatchSession.Screens.MENU_AND_LOBBY);
        } catch (UserError e) {
            problem = e.line();
        }
    }

    private boolean advance(MatchSession playing, double seconds) {
        try {
            if (playing.advance(seconds)) {
                return true;
            }
            problem = playing.whyOver();
            playing.finish();
        } catch (UserError e) {
            problem = e.line();
        }
        return false;
    }
}
