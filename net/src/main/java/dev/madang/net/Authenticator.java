package dev.madang.net;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/**
 * Decides who may join a server, and under which account. Use one to check a password or a ticket from a login service;
 * without one, anyone who has the join address may play. A game overrides {@code Game.authenticate}, which has this
 * contract, and its clients override {@code Game.credentials}. A test passes one to {@code TestMatch.setAuthenticator}.
 * Server only.
 *
 * <pre>{@code
 * Map<String, String> accountsByTicket = Map.of("7f3a", "Hana");
 * Authenticator tickets = ticket -> CompletableFuture.completedFuture(
 *         accountsByTicket.containsKey(ticket)
 *                 ? Admission.as(accountsByTicket.get(ticket))
 *                 : Admission.refused("that ticket has expired"));
 * }</pre>
 */
@FunctionalInterface
public interface Authenticator {
    /** Admits whoever has reached the server, with no account. It is the default. */
    Authenticator OPEN = credentials -> CompletableFuture.completedFuture(Admission.anonymous());

    /**
     * Answers a client's credentials. It is called on the game's thread, once for each connection, so also when a client
     * comes back after losing one. It must not block: to ask a service, return a stage that any thread completes later.
     *
     * @param credentials up to 8,192 characters of the client's choosing, or empty; they travel encrypted
     * @return the answer. The client is turned away if the stage fails, which the server logs, or if the whole handshake
     *     takes over 30 seconds.
     */
    CompletionStage<Admission> authenticate(String credentials);
}
