package dev.madang.net.internal.identity;

import dev.madang.UserError;
import dev.madang.internal.players.Person;
import dev.madang.net.internal.client.ClientIdentity;
import dev.madang.net.internal.wire.IdentityProof;
import dev.madang.net.internal.wire.Join;
import dev.madang.net.internal.wire.Token;
import java.security.SecureRandom;

/**
 * What a client tells a server of its person.
 *
 * @param name the display name, or empty
 * @param credentials for the server's authenticator
 */
public record Introduction(Identity identity, String name, String credentials) implements ClientIdentity {
    public Introduction {
        name = Person.checkedName(name);
        if (credentials.length() > Join.MAX_CREDENTIALS) {
            throw new UserError("Credentials can have " + Join.MAX_CREDENTIALS + " characters at most");
        }
    }

    /** Introduces somebody whom no server has met, with no name. */
    public static Introduction ofStranger(String credentials) {
        return new Introduction(Identity.generate(new SecureRandom()), "", credentials);
    }

    @Override
    public IdentityProof prove(byte[] serverPin, Token challenge) {
        return identity.prove(serverPin, challenge);
    }

    @Override
    public String toString() {
        return "Introduction";
    }
}
