package dev.madang.net.internal.quic;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a server's join address is made of.
 *
 * @param certificate a PEM file that keeps the address across restarts, and is created if missing; null for a fresh one
 * @param isPublic whether clients need no secret; they check the certificate all the same
 */
public record Access(@Nullable Path certificate, boolean isPublic) {
    public static final Access PRIVATE = new Access(null, false);

    ServerIdentity identity() {
        return certificate == null ? ServerIdentity.generate() : new CertificateFile(certificate).readOrCreate();
    }
}
