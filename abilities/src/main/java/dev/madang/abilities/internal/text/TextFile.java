package dev.madang.abilities.internal.text;

import dev.madang.UserError;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file or resource of text.
 *
 * @param label what messages call it
 * @param isResource whether it was found on the class path, where it may be a build's copy
 */
public record TextFile(String label, URL url, boolean isResource) {
    private static final int MAX_BYTES = 4 << 20;

    public static TextFile at(Path file) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new UserError(
                    file + (Files.exists(file) ? ": it is a folder; name a file" : ": there is no such file"));
        }
        try {
            return new TextFile(
                    file.toString(), file.toAbsolutePath().normalize().toUri().toURL(), false);
        } catch (MalformedURLException e) {
            throw new UserError(file + ": cannot open it: " + e.getMessage(), e);
        }
    }

    public static TextFile at(@Nullable URL resource) {
        if (resource == null) {
            throw new UserError("A resource was not found; check its name, and that the build copies it");
        }
        return new TextFile(resource.getPath().replaceAll(".*/", ""), resource, true);
    }

    /** Returns the file at a path relative to this one's folder, or null if there is none. */
    public @Nullable TextFile beside(String path) {
        try {
            URL other =
                    new URL(url, path.replace("%", "%25").replace(" ", "%20").replace("#", "%23"));
            other.openStream().close();
            return new TextFile(label.replaceAll("[^/\\\\]*$", "") + path, other, isResource);
        } catch (IOException missing) {
            return null;
        }
    }

    /** Reads it as UTF-8, or as its byte order mark says. */
    public String read() {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(url.openStream())
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new UserError(label + ": it is over the limit of 4 MB; split it");
            }
            String text = new String(bytes, Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"));
            if (text.indexOf('\0') >= 0) {
                throw new UserError(label + ": it is not text in UTF-8, or in UTF-16 with a BOM; save it as UTF-8");
            }
            return text;
        } catch (IOException e) {
            throw new UserError(label + ": cannot read it: " + e.getMessage(), e);
        }
    }
}
