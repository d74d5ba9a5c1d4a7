package dev.madang.assets.internal.gltf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the bytes of a document's buffers and images. Each is read once, when it is first needed. */
final class Buffers {
    private static final Pattern DATA_URI = Pattern.compile("data:[^,]*?(;base64)?,", Pattern.CASE_INSENSITIVE);
    private static final Pattern BREAKS = Pattern.compile("[\t\r\n]");
    private static final Pattern LONE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    private final Document document;
    private final Map<Integer, ByteBuffer> buffers = new LinkedHashMap<>();
    private final Map<Integer, AssetFile> images = new LinkedHashMap<>();
    private final Map<AssetFile, byte[]> files = new LinkedHashMap<>();

    Buffers(Document document) {
        this.document = document;
    }

    /** Returns the bytes of the buffer view that an index names. */
    ByteBuffer view(Json index) {
        Json view = index.itemOf(document.list("bufferViews"));
        ByteBuffer buffer =
                buffers.computeIfAbsent(view.get("buffer").indexInto(document.list("buffers")), this::readBuffer);
        return slice(
                buffer, view.get("byteOffset").whole(0), view.get("byteLength").whole(), view, "its buffer");
    }

    /** Returns the image that an index names, which is not decoded, nor read if it is a file of its own. */
    AssetFile image(Json index) {
        return images.computeIfAbsent(index.indexInto(document.list("images")), this::findImage);
    }

    static ByteBuffer slice(ByteBuffer whole, int start, long length, Json user, String wholeName) {
        if (start + length > whole.limit()) {
            throw user.error("needs " + (start + length) + " bytes, but " + wholeName + " has " + whole.limit());
        }
        return whole.slice(start, (int) length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer readBuffer(int index) {
        Json buffer = document.list("buffers").at(index);
        int length = buffer.get("byteLength").whole();
        ByteBuffer binary = document.binary();
        if (buffer.get("uri").exists()) {
            AssetFile source = follow(buffer);
            ByteBuffer content = ByteBuffer.wrap(files.computeIfAbsent(source, this::read));
            return slice(content, 0, length, buffer, source.name());
        }
        if (index > 0 || binary == null) {
            Extensions.refuseAsOnlySource(buffer, "its bytes");
            throw buffer.error("has no uri, and the file has no binary chunk for it");
        }
        return slice(binary, 0, length, buffer, "the binary chunk");
    }

    private byte[] read(AssetFile source) {
        byte[] content = source.bytes();
        document.budget().addBytes(content.length);
        return content;
    }

    private AssetFile findImage(int index) {
        Json image = document.list("images").at(index);
        if (!image.get("bufferView").exists()) {
            return follow(image);
        }
        ByteBuffer view = view(image.get("bufferView"));
        document.budget().spend(view.limit() / Float.BYTES, image);
        byte[] content = new byte[view.limit()];
        view.get(content);
        return document.file().embed(image.toString(), content);
    }

    private AssetFile follow(Json owner) {
        String written = owner.get("uri").text();
        String uri = BREAKS.matcher(written.trim()).replaceAll("");
        var data = DATA_URI.matcher(uri);
        if (!data.lookingAt()) {
            return findFile(written, uri);
        }
        byte[] content = unescape(uri.substring(data.end()), ISO_8859_1).getBytes(ISO_8859_1);
        try {
            return document.file()
                    .embed(
                            owner.toString(),
                            data.group(1) == null
                                    ? content
                                    : Base64.getDecoder().decode(content));
        } catch (IllegalArgumentException e) {
            throw owner.get("uri").error("is not valid Base64 (" + e.getMessage() + ")");
        }
    }

    /**
     * Takes a name as glTF defines it: with its escapes decoded, and every space kept. Only if there is no such file does
     * it allow for a tool that escapes nothing, and for stray white space.
     */
    private AssetFile findFile(String written, String tidied) {
        try {
            return document.file().resolve(unescape(written, UTF_8));
        } catch (AssetError missing) {
            for (String other : List.of(written, unescape(tidied, UTF_8))) {
                try {
                    return document.file().resolve(other);
                } catch (AssetError alsoMissing) {
                    missing.addSuppressed(alsoMissing);
                }
            }
            throw missing;
        }
    }

    /** Decodes percent escapes. A plus sign stands for itself, as does a percent sign that starts no escape. */
    private static String unescape(String uri, Charset charset) {
        if (uri.indexOf('%') < 0) {
            return uri;
        }
        return URLDecoder.decode(LONE_PERCENT.matcher(uri).replaceAll("%25").replace("+", "%2B"), charset);
    }
}
