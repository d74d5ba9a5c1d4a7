package dev.madang.internet.internal.mapping;

import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import java.io.IOException;

/** A known cause for which there is no mapping. The message is one lower-case clause, and quotes no text of a router. */
final class Refusal extends IOException {
    private final EndReason reason;

    Refusal(String cause) {
        this(EndReason.NO_PORT_MAPPING, cause);
    }

    private Refusal(EndReason reason, String cause) {
        super(cause);
        this.reason = reason;
    }

    static Refusal sharedAddress(String evidence) {
        return new Refusal(EndReason.SHARED_ADDRESS, "the router is behind another one (" + evidence + ")");
    }

    boolean isSharedAddress() {
        return reason == EndReason.SHARED_ADDRESS;
    }

    ConnectionError toError() {
        return new ConnectionError(reason, String.valueOf(getMessage()));
    }
}
