package dev.madang.net.internal.quic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Why a link closed, as it crosses the wire. */
final class CloseReasons {
    /** Short enough for the single packet that closes a QUIC connection. */
    static final int MAX_BYTES = 1000;

    private CloseReasons() {}

    static byte[] encode(String reason) {
        byte[] bytes = reason.getBytes(UTF_8);
        int length = Math.min(bytes.length, MAX_BYTES);
        while (length < bytes.length && isInsideCharacter(bytes[length])) {
            length--;
        }
        return Arrays.copyOf(bytes, length);
    }

    /** Returns one line that cannot steer a terminal, whoever wrote it. */
    static String decode(byte[] bytes) {
        return new String(bytes, UTF_8).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    private static boolean isInsideCharacter(byte utf8) {
        return (utf8 & 0xc0) == 0x80;
    }
}
