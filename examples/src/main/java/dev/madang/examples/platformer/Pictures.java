package dev.madang.examples.platformer;

import dev.madang.animation.Clip;
import dev.madang.assets.Assets;
import dev.madang.desktop.Flipbook;
import dev.madang.desktop.Sprite;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The sprites, cut from their sheets. */
final class Pictures {
    private static final int CELLS_PER_ANIMAL = 9;

    final Flipbook persimmon;
    final Flipbook beetle;
    final List<Sprite> spring;
    final List<Sprite> lantern;
    final Sprite raft;
    final Sprite gate;
    private final Map<Clip, Flipbook> tiger;
    private final Map<Clip, Flipbook> rabbit;

    Pictures(Assets assets) {
        Sprite things = Sprite.load(assets.file("things.png"));
        List<Sprite> cells = things.sheet(16, 16);
        persimmon = Flipbook.of(cells, 6, 0, 1, 2, 3);
        beetle = Flipbook.of(cells, 6, 4, 5);
        spring = cells.subList(6, 8);
        lantern = cells.subList(8, 10);
        raft = things.region(0, 32, 48, 8);
        gate = Sprite.load(assets.file("gate.png"));
        List<Sprite> animals = Sprite.load(assets.file("heroes.png")).sheet(16, 24);
        tiger = flipbooks(animals.subList(0, CELLS_PER_ANIMAL));
        rabbit = flipbooks(animals.subList(CELLS_PER_ANIMAL, 2 * CELLS_PER_ANIMAL));
    }

    Sprite animal(boolean isRabbit, Clip clip, float seconds) {
        return Objects.requireNonNull((isRabbit ? rabbit : tiger).get(clip)).once(seconds);
    }

    private static Map<Clip, Flipbook> flipbooks(List<Sprite> cells) {
        return Map.of(
                RunnerClips.IDLE, Flipbook.of(cells, 2, 0, 1),
                RunnerClips.RUN, Flipbook.of(cells, 10, 2, 3, 4, 5),
                RunnerClips.JUMP, Flipbook.of(cells, 1, 6),
                RunnerClips.FALL, Flipbook.of(cells, 1, 7),
                RunnerClips.STUMBLE, Flipbook.of(cells, 1, 8));
    }
}
