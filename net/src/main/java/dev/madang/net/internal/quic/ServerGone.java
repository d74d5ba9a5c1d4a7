package dev.madang.net.internal.quic;

import dev.madang.UserError;

/** A failed join which shows that the server has ended, and not merely that it cannot be reached just now. */
public final class ServerGone extends UserError {
    ServerGone(String line) {
        super(line);
    }
}
