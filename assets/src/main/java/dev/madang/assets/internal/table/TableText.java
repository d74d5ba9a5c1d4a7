package dev.madang.assets.internal.table;

import dev.madang.assets.AssetFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns a table's bytes into text, whose lines end in a line feed and whose accents are composed. */
final class TableText {
    private static final int MAX_BYTES = 4 << 20;

    private TableText() {}

    /** A legacy code page is refused, since nothing tells which one it is, and peers must not guess differently. */
    static String read(AssetFile file) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(file.stream())
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw file.error("it is over the limit of 4 MB; split it into several tables");
            }
            CharBuffer decoded = CharBuffer.allocate(bytes.length);
            boolean stopped = Charset.forName(Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"))
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes), decoded, true)
                    .isError();
            String text = decoded.flip().toString().replace("\r\n", "\n").replace('\r', '\n');
            int zero = text.indexOf('\0');
            if (stopped || zero >= 0) {
                throw file.error("line " + lineAt(text, zero >= 0 ? zero : text.length())
                        + ": this is not UTF-8, or UTF-16 with a byte order mark; save the file as UTF-8, which Excel"
                        + " calls CSV UTF-8");
            }
            return Normalizer.normalize(text, Normalizer.Form.NFC);
        } catch (IOException e) {
            throw file.error("it cannot be read (" + e + ")", e);
        }
    }

    private static long lineAt(String text, int index) {
        return 1 + text.chars().limit(index).filter(c -> c == '\n').count();
    }
}
