package dev.madang.desktop.internal.image;

import dev.madang.assets.AssetFile;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Checks what stb_image does not: it ignores a PNG's checksums, inflates however much the file holds, and takes half a JPEG for a whole one. */
final class Soundness {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final short START_OF_SCAN = (short) 0xFFDA;
    private static final short END_OF_IMAGE = (short) 0xFFD9;
    private static final int IDAT = 0x49444154;
    private static final int IEND = 0x49454E44;
    /** A chunk's length, type and checksum. */
    private static final int FRAMING = 12;

    private Soundness() {}

    static boolean isPng(byte[] bytes) {
        return bytes.length >= Long.BYTES && ByteBuffer.wrap(bytes).getLong() == SIGNATURE;
    }

    static void requireWholeJpeg(AssetFile file, byte[] bytes) {
        ByteBuffer segments = ByteBuffer.wrap(bytes);
        int at = 2;
        // Segments are skipped whole, since one may hold a thumbnail with an end of its own.
        while (at < bytes.length - 4 && segments.getShort(at) != START_OF_SCAN) {
            at += bytes[at] != -1 || bytes[at + 1] == -1 ? 1 : 2 + segments.getChar(at + 2);
        }
        while (at < bytes.length - 1 && segments.getShort(at) != END_OF_IMAGE) {
            at++;
        }
        if (at >= bytes.length - 1) {
            throw file.error("the image is cut short");
        }
    }

    static void requireWholePng(AssetFile file, byte[] bytes, int width, int height) {
        // Up to 8 bytes a pixel, and a filter byte for each row of each interlaced pass.
        long most = (8L * width + 8) * (height + 8);
        ByteBuffer chunks = ByteBuffer.wrap(bytes);
        byte[] discarded = new byte[1 << 16];
        Inflater inflater = new Inflater();
        try {
            for (int at = Long.BYTES; at <= bytes.length - FRAMING && chunks.getInt(at + 4) != IEND; ) {
                int length = chunks.getInt(at);
                if (length < 0 || length > bytes.length - FRAMING - at) {
                    break;
                }
                if (chunks.getInt(at + 4) == IDAT) {
                    inflater.setInput(bytes, at + 8, length);
                    while (inflater.inflate(discarded) > 0) {
                        if (inflater.getBytesWritten() > most) {
                            throw file.error("it unpacks to more than an image of " + width + "x" + height + " holds");
                        }
                    }
                }
                at += FRAMING + length;
            }
            if (!inflater.finished()) {
                throw file.error("the image is cut short");
            }
        } catch (DataFormatException e) {
            throw file.error("the image is damaged (" + e.getMessage() + ")", e);
        } finally {
            inflater.end();
        }
    }
}
