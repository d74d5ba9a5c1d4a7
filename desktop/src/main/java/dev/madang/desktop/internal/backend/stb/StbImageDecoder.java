package dev.madang.desktop.internal.backend.stb;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;

import dev.madang.assets.AssetFile;
import dev.madang.desktop.internal.backend.ImageDecoder;
import dev.madang.desktop.internal.backend.lwjgl.Natives;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** Decodes images with stb_image. */
public final class StbImageDecoder implements ImageDecoder {
    private static final int RGBA_CHANNELS = 4;

    public StbImageDecoder() {
        Natives.prepare();
    }

    @Override
    public ImageDecoder.Size measure(AssetFile file, byte[] content) {
        ByteBuffer encoded = MemoryUtil.memAlloc(content.length).put(0, content);
        try {
            int[] width = {0};
            int[] height = {0};
            if (!stbi_info_from_memory(encoded, width, height, new int[1])) {
                throw file.error("its header is damaged, or gives a size or a kind of image that cannot be read");
            }
            // A BMP whose top row comes first gives a negative height.
            return new ImageDecoder.Size(width[0], Math.abs(height[0]));
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    @Override
    public byte[] decode(AssetFile file, byte[] content) {
        ByteBuffer encoded = MemoryUtil.memAlloc(content.length).put(0, content);
        try {
            ByteBuffer pixels = stbi_load_from_memory(encoded, new int[1], new int[1], new int[1], RGBA_CHANNELS);
            if (pixels == null) {
                throw file.error("the image is damaged (" + stbi_failure_reason() + ")");
            }
            byte[] rgba = new byte[pixels.remaining()];
            pixels.get(0, rgba);
            stbi_image_free(pixels);
            return rgba;
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }
}
