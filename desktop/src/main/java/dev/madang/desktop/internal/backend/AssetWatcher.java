package dev.madang.desktop.internal.backend;

import dev.madang.assets.Assets;

/** Reloads the assets whose files change while a game runs. Main thread only. */
public interface AssetWatcher {
    /** Call it once a frame, with the real seconds since the first. It never waits for a file. */
    void update(Assets assets, double time);
}
