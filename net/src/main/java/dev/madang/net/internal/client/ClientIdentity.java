package dev.madang.net.internal.client;

import dev.madang.net.internal.wire.IdentityProof;
import dev.madang.net.internal.wire.Token;

/**
 * Who a client says that it is when it joins. Signing needs the platform's cryptography, so the client has it done behind
 * this interface.
 */
public interface ClientIdentity {
    /** Signs {@link IdentityProof#statement} with the person's private key. */
    IdentityProof prove(byte[] serverPin, Token challenge);

    /** Returns the display name, or an empty string. */
    String name();

    /** Returns what the server's authenticator is given, or an empty string. */
    String credentials();
}
