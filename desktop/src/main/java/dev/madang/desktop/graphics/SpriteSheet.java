package dev.madang.desktop.graphics;

import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.desktop.Sprite;
import dev.madang.desktop.internal.sheet.AsepriteReader;
import dev.madang.desktop.internal.sheet.Sheet;
import dev.madang.desktop.internal.sheet.Tag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The frames and tags of a sheet that Aseprite has exported with JSON, as a hash or an array. A trimmed frame has its whole
 * size, and is drawn where it lay. It keeps no time: ask it for the frame at a time. It follows its files as they are saved.
 * A method that is given a tag which the sheet has never had throws an {@link dev.madang.assets.AssetError} that lists the
 * others. Main thread only.
 */
public final class SpriteSheet {
    private final Asset<Sheet> sheet;
    /** A reload that takes away a tag which is in use must not end the game. */
    private final Map<String, Tag> used = new HashMap<>();

    private SpriteSheet(Asset<Sheet> sheet) {
        this.sheet = sheet;
    }

    /** Starts to load the JSON and the image that it names, and does not wait. A damaged file fails at its first use. */
    public static SpriteSheet load(AssetFile json) {
        return new SpriteSheet(json.load(AsepriteReader.READER));
    }

    /** Returns every frame, as the file has them now. */
    public List<Sprite> frames() {
        return sheet.get().frames();
    }

    /** Returns the names of its tags, in the file's order. */
    public List<String> tags() {
        return List.copyOf(sheet.get().tags().keySet());
    }

    /**
     * Returns a tag's frame some seconds after its start, in the tag's direction. It goes round for ever, or stays on its last
     * frame after as many repeats as the tag has.
     */
    public Sprite frame(String tag, float seconds) {
        return find(tag).at(seconds, false);
    }

    /** Does as {@link #frame} does, but a tag that would go round for ever stays on its last frame. */
    public Sprite once(String tag, float seconds) {
        return find(tag).at(seconds, true);
    }

    /** Returns the seconds that a tag plays for, or that one round takes if it never ends. */
    public float seconds(String tag) {
        return find(tag).seconds();
    }

    private Tag find(String name) {
        Tag tag = sheet.get().tags().getOrDefault(name, used.get(name));
        if (tag == null) {
            String others = tags().isEmpty() ? "export it with Tags ticked" : "it has " + String.join(", ", tags());
            throw sheet.file().error("there is no tag \"" + name + "\"; " + others);
        }
        used.put(name, tag);
        return tag;
    }
}
