package dev.madang.desktop;

import static dev.madang.desktop.Key.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.ui.RichText;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogTest {
    private final StageFixture fixture = new StageFixture();
    private final Ui ui = fixture.ui;
    private final List<RichText> lines = new ArrayList<>();
    private int asked;

    @BeforeEach
    void showThreeOfTwentyLines() {
        IntStream.range(0, 20).forEach(line -> say("" + line));
        fixture.showMenu(ui -> ui.log(lines.size(), lines::get, 3));
    }

    @Test
    void itKeepsToItsEnd() {
        say("20");

        assertThat(inView()).containsExactly("18", "19", "20");
    }

    @Test
    void scrolledBackItStaysAsLinesComeAndOldOnesGoAndFollowsAgainFromTheEnd() {
        fixture.pointAt(fixture.middleOf(0, 0));
        fixture.stage.wheel(1);
        assertThat(inView()).containsExactly("14", "15", "16");
        say("20");
        lines.subList(0, 5).clear();
        assertThat(inView()).containsExactly("14", "15", "16");

        fixture.stage.wheel(-5);
        fixture.frame();
        say("21");
        assertThat(inView()).containsExactly("19", "20", "21");
    }

    @Test
    void keysAGamepadAndTheBarScrollIt() {
        fixture.tap(PAD_UP, PAGE_UP);
        assertThat(inView()).containsExactly("14", "15", "16");
        fixture.tap(HOME, PAD_UP);
        assertThat(inView()).containsExactly("0", "1", "2");
        fixture.tap(PAD_DOWN);
        assertThat(inView()).containsExactly("1", "2", "3");

        fixture.pointAt(new Vec2(260, 30));
        fixture.set(MOUSE_LEFT, true);
        fixture.pointAt(new Vec2(260, 500));
        assertThat(inView()).containsExactly("17", "18", "19");
    }

    @Test
    void pageUpScrollsItFromTheFieldBelow() {
        fixture.showMenu(ui -> {
            ui.log(lines.size(), lines::get, 3);
            ui.textField("", "", 10);
            ui.focus();
        });
        fixture.tap(PAGE_UP);

        assertThat(inView()).containsExactly("15", "16", "17");
    }

    @Test
    void anEntryHigherThanTheViewIsReadLineByLine() {
        lines.clear();
        lines.add(RichText.of("a")
                .newLine()
                .plus("b")
                .newLine()
                .plus("c")
                .newLine()
                .plus("d")
                .newLine()
                .plus("e"));
        assertThat(inView()).containsExactly("c", "d", "e");
        fixture.tap(UP);
        assertThat(inView()).containsExactly("b", "c", "d");
        fixture.tap(PAGE_UP);
        assertThat(inView()).containsExactly("a", "b", "c");
        lines.clear();
        assertThat(inView()).isEmpty();
    }

    @Test
    void aMillionEntriesCostOnlyThoseInView() {
        fixture.showMenu(ui -> ui.log(
                1_000_000,
                index -> {
                    asked++;
                    return RichText.of("" + index);
                },
                3));
        fixture.tap(HOME, DOWN, END, UP);

        assertThat(asked).isLessThan(5 * 15);
        assertThat(inView()).containsExactly("999996", "999997", "999998");
    }

    @Test
    void theLogOfAHudTakesTheWheelAndLeavesClicks() {
        fixture.show(() -> ui.panel(Panel.at(Anchor.LEFT).bare(), () -> ui.log(lines.size(), lines::get, 3)));
        fixture.click(fixture.middleOf(0, 0));
        assertThat(fixture.game.justPressed(MOUSE_LEFT)).isTrue();
        fixture.stage.wheel(1);
        assertThat(inView()).containsExactly("14", "15", "16");
    }

    @Test
    void wrappingKeepsEachWordsColourAndStaysInThePanel(@TempDir Path folder) {
        Sprite icon = CanvasFixture.sprite(folder.resolve("icon.png"), 4, 4, (x, y) -> -1);
        RichText text = RichText.of(Colors.RED, "red ".repeat(20)).plus(icon).plus(Colors.BLUE, " blue".repeat(20));
        fixture.showMenu(ui -> ui.label(text));

        assertThat(String.join(" ", fixture.drawnText()).split(" +", -1)).hasSize(40);
        assertThat(fixture.stage.writer.list.quads.count()).isOne();
        assertThat(fixture.stage.writer.list.sorted())
                .filteredOn(batch -> batch.typeface != null)
                .hasSizeGreaterThan(3)
                .allSatisfy(batch -> {
                    assertThat(batch.text).matches(batch.rgba == 0xFF0000FF ? "[red ]+" : "[blue ]+");
                    assertThat(batch.toPixels.x(0, 0)
                                    + Font.DEFAULT.measure(batch.text, 15).x())
                            .isLessThanOrEqualTo(265.01f);
                });
    }

    private void say(String line) {
        lines.add(RichText.of(line));
    }

    /** A log draws from the bottom up. */
    private List<String> inView() {
        fixture.frame();
        List<String> drawn = new ArrayList<>(fixture.drawnText());
        Collections.reverse(drawn);
        return drawn;
    }
}
