package dev.madang.internal.storage;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * The header of one block of a file.
 *
 * @param steps how many steps it holds
 * @param checksum the CRC-32 of its stored bytes
 * @param offset where in the file those begin
 */
public record Block(Kind kind, int steps, int rawBytes, int storedBytes, int checksum, long offset) {
    static final int HEADER_BYTES = 21;

    /** What a block holds. */
    public enum Kind {
        GAME('G'),
        CLASSES('C'),
        KEYFRAME('K'),
        STEPS('S'),
        PLAYERS('P'),
        FAILURE('F'),
        END('E');

        private final byte letter;

        Kind(char letter) {
            this.letter = (byte) letter;
        }
    }

    /** Its own checksum covers its place in the file too, so that a block which is lost or moved is noticed. */
    byte[] header() {
        ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + Long.BYTES);
        out.put(kind.letter).putInt(steps).putInt(rawBytes).putInt(storedBytes).putInt(checksum);
        int sum = checksumOf(out.duplicate().putLong(offset).array());
        return Arrays.copyOf(out.putInt(sum).array(), HEADER_BYTES);
    }

    static Block parse(byte[] header, long offset) {
        ByteBuffer in = ByteBuffer.wrap(header);
        byte letter = in.get();
        Kind kind = Arrays.stream(Kind.values())
                .filter(each -> each.letter == letter)
                .findFirst()
                .orElse(Kind.END);
        Block block = new Block(kind, in.getInt(), in.getInt(), in.getInt(), in.getInt(), offset);
        if (!Arrays.equals(block.header(), header)) {
            throw new ChecksumError(offset - HEADER_BYTES);
        }
        block.checkSizes();
        return block;
    }

    static int checksumOf(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    void checkSizes() {
        FileProblem.requireSound(rawBytes >= 0 && storedBytes >= 0, "a negative size");
        FileProblem.requireSound(kind == Kind.STEPS ? steps > 0 : steps == 0, "a wrong count of steps");
        FileProblem.requireAtMost(steps, Limits.STEPS_PER_BLOCK, "steps in a block");
        FileProblem.requireAtMost(Math.max(rawBytes, storedBytes), Limits.BLOCK_BYTES, "bytes in a block");
        if (rawBytes > (long) storedBytes * Limits.INFLATION) {
            throw new FileProblem("a block goes beyond the limit of " + Limits.INFLATION + " times its stored size");
        }
    }
}
