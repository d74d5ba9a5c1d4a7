package dev.madang.net.internal.quic;

import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;

/** A failed join which shows that the server has ended, and not merely that it cannot be reached just now. */
public final class ServerGone extends ConnectionError {
    ServerGone(EndReason reason, String line) {
        super(reason, line);
    }
}
