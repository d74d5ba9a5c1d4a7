package dev.madang.desktop.internal.backend.reload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.assets.Asset;
import dev.madang.assets.AssetReader;
import dev.madang.assets.Assets;
import dev.madang.assets.model.Scenery;
import dev.madang.assets.table.Table;
import dev.madang.desktop.Sprite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PollingAssetWatcherTest {
    private static final AssetReader<String> TEXT = file -> new String(file.bytes(), UTF_8);

    /** Where rules might keep their files. No view knows of it. */
    static final class Tables {
        static @Nullable Asset<String> prices;

        private Tables() {}
    }

    static final class Levels {
        static Map<String, List<Asset<String>>> byWorld = Map.of();
        static @Nullable Assets folder;

        private Levels() {}
    }

    static final class Grounds {
        static List<Scenery> all = List.of();

        private Grounds() {}
    }

    record Price(int gold) {}

    static final class Shops {
        static List<Table<Price>> all = List.of();

        private Shops() {}
    }

    @Test
    void aTableIsReloaded(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("shop.csv"), "key,gold\nsword,5");
        Table<Price> shop = Table.read("shop", Price.class, Assets.in(folder).file("shop.csv"));
        Shops.all = List.of(shop);
        assertThat(shop.row("sword").get().gold()).isEqualTo(5);

        Files.writeString(folder.resolve("shop.csv"), "key,gold\nsword,50");
        new PollingAssetWatcher(getClass(), Runnable::run).update(Assets.beside(Sprite.class), 0.5);

        assertThat(shop.row("sword").get().gold()).isEqualTo(50);
    }

    @Test
    void aSceneryThatNoViewDrawsIsReloaded(@TempDir Path folder) throws IOException {
        String flag = new String(Assets.beside(Sprite.class).file("flag.gltf").bytes(), UTF_8);
        Files.writeString(folder.resolve("flag.gltf"), flag);
        Scenery scenery = Scenery.read("ground", Assets.in(folder).file("flag.gltf"));
        Grounds.all = List.of(scenery);

        Files.writeString(folder.resolve("flag.gltf"), flag.replace("\"cloth\"", "\"Finial\""));
        new PollingAssetWatcher(getClass(), Runnable::run).update(Assets.beside(Sprite.class), 0.5);

        assertThat(scenery.markers("Finial")).hasSize(1);
    }

    @Test
    void whatTheRulesKeepIsReloadedTwiceASecond(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("file.txt"), "old");
        Tables.prices = Assets.in(folder).file("file.txt").load(TEXT);
        Asset<String> level = Assets.in(folder).file("file.txt").load(TEXT);
        Levels.byWorld = Map.of("caves", List.of(level));
        Levels.folder = Assets.in(folder);
        List<Asset<String>> kept =
                List.of(Tables.prices, level, Levels.folder.file("file.txt").load(TEXT));
        assertThat(kept).extracting(Asset::get).containsOnly("old");
        PollingAssetWatcher watch = new PollingAssetWatcher(getClass(), Runnable::run);
        Assets window = Assets.beside(Sprite.class);

        Files.writeString(folder.resolve("file.txt"), "newer");
        watch.update(window, 0.4);
        assertThat(kept).extracting(Asset::get).containsOnly("old");
        watch.update(window, 0.5);

        assertThat(kept).extracting(Asset::get).containsOnly("newer");
    }
}
