package dev.madang.app.internal.match;

import dev.madang.UserError;
import dev.madang.app.Matches;
import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.save.SaveError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the errors that end a match into values. */
final class Outcomes {
    /** The server's game has sent this player away, in words of its own. */
    static final class Dismissal extends ConnectionError {
        private final String words;

        Dismissal(EndReason reason, String line, String words) {
            super(reason, line);
            this.words = words;
        }
    }

    private Outcomes() {}

    /** A replay's errors are of no class of their own, so the role tells. */
    static Matches.Outcome of(UserError error, Matches.@Nullable Role role) {
        boolean ofFile = error instanceof SaveError || role == Matches.Role.REPLAY;
        List<EndReason> reasons = error instanceof ConnectionError connection
                ? connection.reasons()
                : List.of(ofFile ? EndReason.BAD_FILE : EndReason.OTHER);
        return new Matches.Outcome(reasons, error instanceof Dismissal dismissal ? dismissal.words : error.line());
    }
}
