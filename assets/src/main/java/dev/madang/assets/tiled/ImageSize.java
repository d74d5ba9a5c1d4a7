package dev.madang.assets.tiled;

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

    /** Returns null unless the file starts as a PNG or a JPEG does. */
    static @Nullable ImageSize of(AssetFile file) {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(file.stream()))) {
            int start = in.readUnsignedShort();
            ImageSize size = start == PNG_START ? ofPng(in) : start == JPEG_START ? ofJpeg(in) : null;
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
