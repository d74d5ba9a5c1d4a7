package dev.madang.desktop.internal.image;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;

import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.desktop.internal.window.Natives;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** A decoded picture: sRGB with straight alpha, four bytes a pixel, top row first. Immutable. */
public final class Image {
    public static final AssetReader<Image> READER = Image::decode;

    private static final int MAX_SIDE = 16_384;
    private static final int MAX_PIXELS = 8192 * 8192;

    public final String name;
    public final int width;
    public final int height;
    public final byte[] rgba;

    public Image(String name, int width, int height, byte[] rgba) {
        this.name = name;
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    private static Image decode(AssetFile file) {
        byte[] bytes = file.bytes();
        boolean png = Soundness.isPng(bytes);
        boolean jpeg = bytes.length > 2 && bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xD8;
        boolean bmp = bytes.length > 2 && bytes[0] == 'B' && bytes[1] == 'M';
        boolean gif = bytes.length > 3 && bytes[0] == 'G' && bytes[1] == 'I' && bytes[2] == 'F';
        if (!png && !jpeg && !bmp && !gif) {
            throw file.error("it is not a PNG, JPEG, BMP or GIF image");
        }
        if (bmp) {
            Soundness.requireWholeBmp(file, bytes);
        }
        Natives.prepare();
        ByteBuffer encoded = MemoryUtil.memAlloc(bytes.length).put(0, bytes);
        try {
            int[] width = {0};
            int[] height = {0};
            int[] channels = {0};
            if (!stbi_info_from_memory(encoded, width, height, channels)) {
                throw file.error("its header is damaged, or gives a size or a kind of image that cannot be read");
            }
            // A BMP whose top row comes first gives a negative height.
            height[0] = Math.abs(height[0]);
            if (Math.max(width[0], height[0]) > MAX_SIDE || (long) width[0] * height[0] > MAX_PIXELS) {
                throw file.error("it is " + width[0] + "x" + height[0] + " pixels; the limits are " + MAX_SIDE
                        + " a side, and as many as 8192x8192 in all");
            }
            if (png) {
                Soundness.requireWholePng(file, bytes, width[0], height[0]);
            } else if (jpeg) {
                Soundness.requireWholeJpeg(file, bytes);
            } else if (gif) {
                Soundness.requireWholeGif(file, bytes);
            }
            ByteBuffer pixels = stbi_load_from_memory(encoded, width, height, channels, 4);
            if (pixels == null) {
                throw file.error("the image is damaged (" + stbi_failure_reason() + ")");
            }
            byte[] rgba = new byte[pixels.remaining()];
            pixels.get(0, rgba);
            stbi_image_free(pixels);
            return new Image(file.name(), width[0], height[0], rgba);
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }
}
