package dev.madang.assets.gltf;

import dev.madang.assets.AssetFile;
import dev.madang.assets.model.Model;

/** Reads a glTF 2.0 file as a model. */
public final class Gltf {
    private Gltf() {}

    @SuppressWarnings("DoNotCallSuggester")
    public static Model read(AssetFile file) {
        throw file.error("glTF files cannot be read yet");
    }
}
