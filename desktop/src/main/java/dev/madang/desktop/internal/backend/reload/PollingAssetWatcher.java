package dev.madang.desktop.internal.backend.reload;

import dev.madang.assets.Assets;
import dev.madang.desktop.internal.backend.AssetWatcher;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** Has the window's and the rules' changed assets reloaded now and then, on another thread, so that no frame waits. */
public final class PollingAssetWatcher implements AssetWatcher {
    private static final double PERIOD_SECONDS = 0.5;

    private final Class<?> game;
    private final Executor background;
    private @Nullable KeptAssets kept;
    private @Nullable CompletableFuture<?> check;
    private double due = PERIOD_SECONDS;

    public PollingAssetWatcher(Class<?> game) {
        this(game, ForkJoinPool.commonPool());
    }

    PollingAssetWatcher(Class<?> game, Executor background) {
        this.game = game;
        this.background = background;
    }

    @Override
    public void update(Assets assets, double time) {
        if (time >= due && (check == null || check.isDone())) {
            due = time + PERIOD_SECONDS;
            kept = kept != null ? kept : new KeptAssets(game);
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
