package dev.madang.assets.internal.tiled;

import dev.madang.assets.AssetFile;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The size of an image in pixels, from its header. A server may have no {@code java.desktop}, so ImageIO is no help. */
record ImageSize(int width, int height) {
    private static final int JPEG_START = 0xFFD8;
    private static final int PNG_START = 0x8950;
    private static final int PNG_HEADER_CHUNK = 0x49484452;
    private static final int BMP_START = 0x424D;
    private static final int BMP_OLDEST_HEADER_BYTES = 12;
    private static final int GIF_START = 0x4749;
    private static final int GIF_SIGNATURE_MIDDLE = 0x4638;

    /** Returns null unless the file starts as a PNG, JPEG, BMP or GIF does. */
    static @Nullable ImageSize of(AssetFile file) {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(file.stream()))) {
            ImageSize size = switch (in.readUnsignedShort()) {
                case PNG_START -> ofPng(in);
                case JPEG_START -> ofJpeg(in);
                case BMP_START -> ofBmp(in);
                case GIF_START -> ofGif(in);
                default -> null;
            };
            return size != null && size.width > 0 && size.height > 0 ? size : null;
        } catch (EOFException e) {
            return null;
        } catch (IOException e) {
            throw file.error("it cannot be read (" + e + ")", e);
        }
    }

    private static @Nullable ImageSize ofPng(DataInputStream in) throws IOException {
        // The rest of the signature, and the first chunk's length.
        in.skipNBytes(10);
        return in.readInt() == PNG_HEADER_CHUNK ? new ImageSize(in.readInt(), in.readInt()) : null;
    }

    private static ImageSize ofBmp(DataInputStream in) throws IOException {
        // The file's length, two reserved fields, and where the pixels start.
        in.skipNBytes(12);
        if (Integer.reverseBytes(in.readInt()) == BMP_OLDEST_HEADER_BYTES) {
            return ofTwoShorts(in);
        }
        // A negative height means that the top row comes first.
        return new ImageSize(Integer.reverseBytes(in.readInt()), Math.abs(Integer.reverseBytes(in.readInt())));
    }

    private static @Nullable ImageSize ofGif(DataInputStream in) throws IOException {
        return in.readInt() >> 16 == GIF_SIGNATURE_MIDDLE ? ofTwoShorts(in) : null;
    }

    /** Each has its low byte first. */
    private static ImageSize ofTwoShorts(DataInputStream in) throws IOException {
        return new ImageSize(Character.reverseBytes(in.readChar()), Character.reverseBytes(in.readChar()));
    }

    /** Segments are skipped whole, since one may hold a thumbnail with a size of its own. */
    private static ImageSize ofJpeg(DataInputStream in) throws IOException {
        while (!startsFrame(nextMarker(in))) {
            in.skipNBytes(in.readUnsignedShort() - 2L);
        }
        // The segment's length, and the bits of a sample.
        in.skipNBytes(3);
        int height = in.readUnsignedShort();
        return new ImageSize(in.readUnsignedShort(), height);
    }

    private static int nextMarker(DataInputStream in) throws IOException {
        int previous = 0;
        int next = in.readUnsignedByte();
        while (previous != 0xFF || next == 0xFF) {
            previous = next;
            next = in.readUnsignedByte();
        }
        return next;
    }

    /** Three markers in the range of frames stand for tables and the like. */
    private static boolean startsFrame(int marker) {
        return marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
    }
}
