package dev.madang.net;

import dev.madang.UserError;
import java.util.List;

/** A failure to host, to join or to stay connected. Its message is one line for a log, and its reasons are for a screen. */
public class ConnectionError extends UserError {
    private final List<EndReason> reasons;

    /** Takes one line that says what is wrong and what to do about it. */
    public ConnectionError(EndReason reason, String causeAndFix) {
        this(List.of(reason), causeAndFix);
    }

    /** Takes a reason for each way that was tried, at least one. */
    public ConnectionError(List<EndReason> reasons, String causeAndFix) {
        super(causeAndFix);
        if (reasons.isEmpty()) {
            throw new IllegalArgumentException("A connection error needs a reason; give EndReason.OTHER if none fits");
        }
        this.reasons = List.copyOf(reasons);
    }

    /** Returns one reason, or one for each way that was tried. */
    public final List<EndReason> reasons() {
        return reasons;
    }
}
