package dev.madang.net.internal.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The two packets of discovery. Sizes are in bytes, numbers are big-endian, and a text is a length byte and UTF-8.
 *
 * <pre>
 * query:  "MDQ1", game (8), search (8), zeros up to 288
 * answer: "MDA1", search (8), host (8), players (4), most players (4), port (2), key, name
 * </pre>
 */
final class Packets {
    static final int PORT = 7840;
    /** More than any answer has, so a forged sender gains no traffic from a host. */
    static final int QUERY_BYTES = 288;

    private static final int QUERY = 'M' << 24 | 'D' << 16 | 'Q' << 8 | '1';
    private static final int ANSWER = 'M' << 24 | 'D' << 16 | 'A' << 8 | '1';

    /**
     * @param search the finder's random number, which only those who heard its query know
     * @param host the beacon's random number, which is the same on all its interfaces
     */
    record Answer(long search, long host, Announcement announcement) {}

    private Packets() {}

    /** Returns the start of the name's SHA-256. */
    static long gameId(String game) {
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(game.getBytes(UTF_8)))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Cannot hash a game's name", e);
        }
    }

    static byte[] query(long game, long search) {
        return ByteBuffer.allocate(QUERY_BYTES)
                .putInt(QUERY)
                .putLong(game)
                .putLong(search)
                .array();
    }

    /** Returns the search's number, if this is a whole query for the game. */
    static OptionalLong readQuery(ByteBuffer packet, long game) {
        return packet.remaining() >= QUERY_BYTES && packet.getInt() == QUERY && packet.getLong() == game
                ? OptionalLong.of(packet.getLong())
                : OptionalLong.empty();
    }

    static byte[] answer(Answer answer) {
        Announcement game = answer.announcement();
        ByteBuffer packet = ByteBuffer.allocate(QUERY_BYTES)
                .putInt(ANSWER)
                .putLong(answer.search())
                .putLong(answer.host())
                .putInt(game.players())
                .putInt(game.maxPlayers())
                .putChar((char) game.port());
        putText(packet, game.key());
        putText(packet, game.name());
        return Arrays.copyOf(packet.array(), packet.position());
    }

    /** Ignores bytes after the name, so that a later version can add to it. */
    static Optional<Answer> readAnswer(ByteBuffer packet) {
        try {
            if (packet.getInt() != ANSWER) {
                return Optional.empty();
            }
            long search = packet.getLong();
            long host = packet.getLong();
            int players = packet.getInt();
            int maxPlayers = packet.getInt();
            int port = packet.getChar();
            String key = getText(packet);
            String name = getText(packet);
            return Optional.of(new Answer(search, host, new Announcement(name, players, maxPlayers, port, key)));
        } catch (BufferUnderflowException | IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    private static void putText(ByteBuffer packet, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        packet.put((byte) bytes.length).put(bytes);
    }

    private static String getText(ByteBuffer packet) {
        byte[] bytes = new byte[Byte.toUnsignedInt(packet.get())];
        packet.get(bytes);
        return new String(bytes, UTF_8);
    }
}
