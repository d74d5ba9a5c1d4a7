package dev.madang.desktop;

import dev.madang.assets.Assets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** Has the window's and the rules' changed assets reloaded now and then, on another thread, so that no frame waits. */
final class AssetWatch {
    private static final double PERIOD_SECONDS = 0.5;

    private final Executor background;
    private @Nullable KeptAssets kept;
    private @Nullable CompletableFuture<?> check;
    private double due = PERIOD_SECONDS;

    AssetWatch() {
        this(ForkJoinPool.commonPool());
    }

    AssetWatch(Executor background) {
        this.background = background;
    }

    void update(Assets assets, double time) {
        if (time >= due && (check == null || check.isDone())) {
            due = time + PERIOD_SECONDS;
            kept = kept != null ? kept : new KeptAssets(getClass());
            List<Assets> others = kept.find(assets);
            check = CompletableFuture.runAsync(
                    () -> {
                        assets.reloadChanged();
                        others.forEach(Assets::reloadChanged);
                    },
                    background);
        }
    }
}
