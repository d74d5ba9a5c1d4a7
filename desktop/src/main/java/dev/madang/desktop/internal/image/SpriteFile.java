package dev.madang.desktop.internal.image;

import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The image that sprites are cut from, and the sizes that it has had. Those tell a region that a reload has cut off,
 * which must not end the game, from one that was never there. Any thread.
 */
public final class SpriteFile implements SpriteSource {
    /** It opens no file itself, so a reload never replaces what it made. */
    private static final AssetReader<SpriteFile> READER = SpriteFile::new;
    /** Notes the first size as soon as the image is read, since it may change before a sprite is first drawn. */
    private static final AssetReader<Size> FIRST_SIZE =
            file -> file.load(READER).get().sizes().get(0);

    private final Asset<Image> image;
    private final CopyOnWriteArrayList<Size> sizes = new CopyOnWriteArrayList<>();
    private volatile Size latest = new Size(0, 0);
    private volatile boolean warned;

    private SpriteFile(AssetFile file) {
        image = file.load(Image.READER);
    }

    /** Starts to read the image, and does not wait for it. */
    public static SpriteFile load(AssetFile file) {
        SpriteFile loading = file.load(READER).get();
        file.load(FIRST_SIZE);
        return loading;
    }

    @Override
    public String name() {
        return image.name();
    }

    @Override
    public Image image() {
        Image now = image.get();
        if (now.width != latest.width() || now.height != latest.height()) {
            Size size = new Size(now.width, now.height);
            sizes.addIfAbsent(size);
            latest = size;
            warned = false;
        }
        return now;
    }

    @Override
    public List<Size> sizes() {
        var unused = image();
        return sizes;
    }

    /** Tells whether it has ever reached as far as a corner, and warns once for each size that no longer does. */
    @Override
    public boolean hasLost(long right, long bottom) {
        if (sizes.stream().noneMatch(size -> right <= size.width() && bottom <= size.height())) {
            return false;
        }
        if (!warned) {
            warned = true;
            System.getLogger("dev.madang.assets")
                    .log(
                            System.Logger.Level.WARNING,
                            "{0}",
                            image.name() + " has shrunk to " + latest.width() + "x" + latest.height()
                                    + " pixels, so the sprites that lay beyond that are not drawn");
        }
        return true;
    }
}
