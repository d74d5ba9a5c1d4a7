package dev.madang.desktop;

import dev.madang.assets.Assets;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Has changed assets reloaded now and then, on another thread, so that no frame waits for the disk. */
final class AssetWatch {
    private static final double PERIOD_SECONDS = 0.5;

    private @Nullable CompletableFuture<?> check;
    private double due = PERIOD_SECONDS;

    void update(Assets assets, double time) {
        if (time >= due && (check == null || check.isDone())) {
            due = time + PERIOD_SECONDS;
            check = CompletableFuture.runAsync(assets::reloadChanged);
        }
    }
}
