package dev.madang.desktop.internal.image;

import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.desktop.internal.backend.Backend;
import dev.madang.desktop.internal.backend.ImageDecoder;

/** A decoded picture: sRGB with straight alpha, four bytes a pixel, top row first. Immutable. */
public final class Image extends Raster {
    public static final AssetReader<Image> READER = Image::decode;

    private static final int MAX_SIDE = 16_384;
    private static final int MAX_PIXELS = 8192 * 8192;

    public final byte[] rgba;

    public Image(String name, int width, int height, byte[] rgba) {
        super(name, width, height);
        this.rgba = rgba;
    }

    private static Image decode(AssetFile file) {
        byte[] bytes = file.bytes();
        boolean png = ImageFileChecks.isPng(bytes);
        boolean jpeg = bytes.length > 2 && bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xD8;
        boolean bmp = bytes.length > 2 && bytes[0] == 'B' && bytes[1] == 'M';
        boolean gif = bytes.length > 3 && bytes[0] == 'G' && bytes[1] == 'I' && bytes[2] == 'F';
        if (!png && !jpeg && !bmp && !gif) {
            throw file.error("it is not a PNG, JPEG, BMP or GIF image");
        }
        if (bmp) {
            ImageFileChecks.requireWholeBmp(file, bytes);
        }
        ImageDecoder decoder = Backend.imageDecoder();
        ImageDecoder.Size size = decoder.measure(file, bytes);
        int width = size.width();
        int height = size.height();
        if (Math.max(width, height) > MAX_SIDE || (long) width * height > MAX_PIXELS) {
            throw file.error("it is " + width + "x" + height + " pixels; the limits are " + MAX_SIDE
                    + " a side, and as many as 8192x8192 in all");
        }
        if (png) {
            ImageFileChecks.requireWholePng(file, bytes, width, height);
        } else if (jpeg) {
            ImageFileChecks.requireWholeJpeg(file, bytes);
        } else if (gif) {
            ImageFileChecks.requireWholeGif(file, bytes);
        }
        return new Image(file.name(), width, height, decoder.decode(file, bytes));
    }
}
