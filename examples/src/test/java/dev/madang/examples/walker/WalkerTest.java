package dev.madang.examples.walker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec2;
import dev.madang.testsupport.Await;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.ScreenWindow;
import dev.madang.testsupport.VirtualScreen;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WalkerTest {
    @TempDir
    Path folder;

    @Test
    void aRealWindowTakesKeysResizesAndQuitsOnEsc() {
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child walker = screen.start(Child.java(Walker.class, "--size", "400x300"))) {
            ScreenWindow window = screen.windowOf(walker);
            assertThat(window.title()).isEqualTo("Walker");
            awaitFigure(window, "in the middle", at -> at.distanceTo(new Vec2(200, 150)) < 4);

            window.resize(600, 400);
            awaitFigure(window, "in the new middle", at -> at.distanceTo(new Vec2(300, 200)) < 4);

            screen.xdotool("keydown", "d");
            Vec2 right = awaitFigure(window, "to the right", at -> at.x() > 350);
            screen.xdotool("keyup", "d", "keydown", "Up");
            assertThat(right.y()).isCloseTo(200, within(15f));
            awaitFigure(window, "higher up", at -> at.y() < 150);

            screen.xdotool("keyup", "Up", "key", "Escape");
            assertThat(walker.awaitExit()).isZero();
            assertThat(walker.output()).isEmpty();
        }
    }

    private static Vec2 awaitFigure(ScreenWindow window, String where, Predicate<Vec2> check) {
        return Await.until(
                        "the figure " + where,
                        () -> window.grab().find(Walker.SHIRT),
                        at -> at.filter(check).isPresent())
                .orElseThrow();
    }
}
