package dev.madang.desktop.internal.image;

import dev.madang.assets.AssetFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Checks what stb_image does not: it ignores a PNG's checksums, inflates however much the file holds, and takes half a JPEG, BMP or GIF for a whole one. */
final class ImageFileChecks {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final short START_OF_SCAN = (short) 0xFFDA;
    private static final short END_OF_IMAGE = (short) 0xFFD9;
    private static final int IDAT = 0x49444154;
    private static final int IEND = 0x49454E44;
    /** A chunk's length, type and checksum. */
    private static final int FRAMING = 12;

    private static final int BMP_OLDEST_HEADER_BYTES = 12;
    private static final int BMP_PLAIN = 0;
    private static final int BMP_BIT_FIELDS = 3;
    private static final byte GIF_EXTENSION = 0x21;
    private static final byte GIF_FRAME = 0x2C;

    private ImageFileChecks() {}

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

    static void requireWholeBmp(AssetFile file, byte[] bytes) {
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        boolean oldest = bytes.length >= 26 && header.getInt(14) == BMP_OLDEST_HEADER_BYTES;
        if (!oldest && bytes.length < 34) {
            throw file.error("the image is cut short");
        }
        if (!oldest && header.getInt(30) != BMP_PLAIN && header.getInt(30) != BMP_BIT_FIELDS) {
            throw file.error("it is a compressed BMP, which cannot be read; save it without compression, or as a PNG");
        }
        long width = oldest ? header.getChar(18) : header.getInt(18);
        long height = oldest ? header.getChar(20) : Math.abs((long) header.getInt(22));
        int bits = header.getChar(oldest ? 24 : 28);
        if (width < 1 || height < 1 || bits < 1) {
            throw file.error("its header is damaged, and gives the image no pixels");
        }
        // Each row is padded to four bytes.
        long rowBytes = (width * bits + 31) / 32 * 4;
        if ((bytes.length - Integer.toUnsignedLong(header.getInt(10))) / rowBytes < height) {
            throw file.error("the image is cut short");
        }
    }

    /** Only the first frame is shown, so the rest may be anything. */
    static void requireWholeGif(AssetFile file, byte[] bytes) {
        int at = bytes.length > 10 ? 13 + paletteBytes(bytes[10]) : bytes.length;
        while (at < bytes.length && bytes[at] == GIF_EXTENSION) {
            at = afterBlocks(bytes, at + 2);
        }
        if (at >= bytes.length - 10) {
            throw file.error("the image is cut short");
        }
        if (bytes[at] != GIF_FRAME) {
            throw file.error("the image is damaged (it has no frame)");
        }
        // The frame's place, size and flags, its palette, and the size of its codes come before its pixels.
        if (afterBlocks(bytes, at + 11 + paletteBytes(bytes[at + 9])) > bytes.length) {
            throw file.error("the image is cut short");
        }
    }

    private static int paletteBytes(byte flags) {
        return flags < 0 ? 6 << (flags & 7) : 0;
    }

    /** Each block starts with its length, and an empty one ends them. Without that one, this goes past the file's end. */
    private static int afterBlocks(byte[] bytes, int start) {
        int at = start;
        while (at < bytes.length && bytes[at] != 0) {
            at += 1 + Byte.toUnsignedInt(bytes[at]);
        }
        return at + 1;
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
