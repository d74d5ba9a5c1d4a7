package dev.madang.internal.storage;

import dev.madang.internal.players.Claim;
import java.util.LinkedHashMap;
import java.util.Map;

/** The block of a save that says whose each player is. */
public final class StoredClaims {
    private StoredClaims() {}

    public static byte[] write(Map<Long, Claim> claims) {
        ByteSink out = new ByteSink();
        out.list(claims.entrySet(), entry -> {
            out.number(entry.getKey());
            out.text(entry.getValue().identity());
            out.text(entry.getValue().name());
            out.flag(entry.getValue().anyLocal());
        });
        return out.take();
    }

    public static Map<Long, Claim> read(ByteSource in) {
        Map<Long, Claim> claims = new LinkedHashMap<>();
        for (int left = in.count(); left > 0; left--) {
            Claim earlier = claims.put(in.number(), new Claim(in.text(), in.text(), in.flag()));
            FileProblem.requireSound(earlier == null, "a player that is claimed twice");
        }
        in.requireEnd();
        return claims;
    }
}
