package dev.madang.abilities.internal.tageditor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/**
 * Takes a file to <i>raw</i> text, which has a char for each of its code units, and back. Nothing is decoded on the way,
 * so even bytes that are not valid in its encoding come back as they were.
 */
final class IniEncoding {
    private final byte[] mark;
    /** Null for UTF-8. */
    private final @Nullable ByteOrder order;

    private IniEncoding(byte[] mark, @Nullable ByteOrder order) {
        this.mark = mark;
        this.order = order;
    }

    static IniEncoding of(byte[] file) {
        if (startsWith(file, ByteOrderMark.UTF_16LE)) {
            return new IniEncoding(ByteOrderMark.UTF_16LE.getBytes(), ByteOrder.LITTLE_ENDIAN);
        }
        if (startsWith(file, ByteOrderMark.UTF_16BE)) {
            return new IniEncoding(ByteOrderMark.UTF_16BE.getBytes(), ByteOrder.BIG_ENDIAN);
        }
        return new IniEncoding(
                startsWith(file, ByteOrderMark.UTF_8) ? ByteOrderMark.UTF_8.getBytes() : new byte[0], null);
    }

    String toRaw(byte[] file) {
        ByteBuffer body = ByteBuffer.wrap(file, mark.length, file.length - mark.length);
        return (order == null ? ISO_8859_1.decode(body) : body.order(order).asCharBuffer()).toString();
    }

    byte[] toFile(String raw) {
        ByteBuffer file = ByteBuffer.allocate(mark.length + raw.length() * (order == null ? 1 : 2))
                .put(mark);
        if (order == null) {
            file.put(raw.getBytes(ISO_8859_1));
        } else {
            file.order(order).asCharBuffer().put(raw);
        }
        return file.array();
    }

    String decode(String raw) {
        return order == null ? new String(raw.getBytes(ISO_8859_1), UTF_8) : raw;
    }

    String encode(String text) {
        return order == null ? new String(text.getBytes(UTF_8), ISO_8859_1) : text;
    }

    private static boolean startsWith(byte[] file, ByteOrderMark mark) {
        return Arrays.equals(file, 0, Math.min(file.length, mark.length()), mark.getBytes(), 0, mark.length());
    }
}
