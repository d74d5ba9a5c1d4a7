package dev.madang.desktop.internal.backend;

import dev.madang.assets.AssetFile;

/** Decodes image files. What is wrong with one is thrown as that file's error. Any thread. */
public interface ImageDecoder {
    /** In pixels. */
    record Size(int width, int height) {}

    /** Reads only the header, so that an image which is too large can be refused before it takes any memory. */
    Size measure(AssetFile file, byte[] content);

    /** Returns sRGB with straight alpha, four bytes a pixel, top row first. */
    byte[] decode(AssetFile file, byte[] content);
}
