package dev.madang.net;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Decides who may join a server. */
@FunctionalInterface
public interface Authenticator {
    /** Admits whoever has reached the server. */
    Authenticator OPEN = credentials -> CompletableFuture.completedFuture(Admission.anonymous());

    /**
     * Answers a client's credentials, which are up to 8,192 characters of its choosing. It is called on the game's
     * thread and must not block; the answer may come from any thread, within the handshake's 30 seconds.
     */
    CompletionStage<Admission> authenticate(String credentials);
}
