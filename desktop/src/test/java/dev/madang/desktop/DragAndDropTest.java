package dev.madang.desktop;

import static dev.madang.desktop.Key.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DragAndDropTest {
    private record Held(int slot, String item) {}

    private static final Panel BAG = Panel.at(Anchor.LEFT).asMenu();
    private static final Panel BELT = Panel.at(Anchor.RIGHT);
    private static final int HAND = 6;

    private final StageFixture fixture = new StageFixture();
    private final Ui ui = fixture.ui;
    private final List<String> items = new ArrayList<>(List.of("sword", "apple", "", "", "", "", ""));
    private final List<String> events = new ArrayList<>();

    DragAndDropTest() {
        fixture.show(this::bagAndBelt);
    }

    @Test
    void theMouseCarriesWithinAPanelAndBetweenPanels() {
        drag(fixture.middleOf(0, 1), fixture.middleOf(0, 5));
        drag(fixture.middleOf(0, 0), fixture.middleOf(1, 0));

        assertThat(items).containsExactly("", "", "", "", "", "apple", "sword");
        assertThat(events).containsExactly("apple to 5", "sword to 6");
    }

    @Test
    void aClickThatTremblesIsAClickAndADragThatComesHomeIsNothing() {
        Vec2 sword = fixture.middleOf(0, 0);
        drag(sword, sword.plus(new Vec2(2, 2)));
        drag(sword, sword.plus(new Vec2(12, 0)));

        assertThat(events).containsExactly("used 0");
    }

    @Test
    void aRefusedOrStrayDropMovesNothing() {
        drag(fixture.middleOf(0, 1), fixture.middleOf(1, 0));
        drag(fixture.middleOf(0, 1), new Vec2(400, 20));
        fixture.click(fixture.middleOf(0, 2));

        assertThat(events).containsExactly("used 2");
    }

    @ParameterizedTest
    @CsvSource({"SPACE, DOWN, RIGHT, ENTER", "PAD_WEST, PAD_DOWN, PAD_RIGHT, PAD_SOUTH"})
    void theFocusCarriesWithinAPanelAndBetweenPanels(Key pickUp, Key down, Key right, Key accept) {
        fixture.tap(accept, pickUp, down, accept);
        // The slot was already declared as empty in the frame that reported the drop.
        fixture.frame();
        fixture.tap(pickUp, right, right, right, pickUp);

        assertThat(events).containsExactly("used 0", "sword to 3", "sword to 6");
        assertThat(fixture.game.justPressed(pickUp)).isFalse();
    }

    @Test
    void aGamepadFetchesFromAPanelThatIsNoMenu() {
        Collections.swap(items, 0, HAND);
        fixture.tap(PAD_RIGHT, PAD_RIGHT, PAD_RIGHT, PAD_WEST, PAD_LEFT, PAD_SOUTH);

        assertThat(events).singleElement().isIn("sword to 2", "sword to 5");
    }

    @Test
    void aRefusedLoadStaysInHand() {
        fixture.tap(PAD_RIGHT, PAD_WEST, PAD_RIGHT, PAD_RIGHT, PAD_SOUTH, PAD_LEFT, PAD_SOUTH);

        assertThat(events).singleElement().isIn("apple to 2", "apple to 5");
    }

    @ParameterizedTest
    @EnumSource(names = {"PAD_EAST", "ESCAPE", "MOUSE_RIGHT"})
    void cancellingKeepsTheItemAndTheMenu(Key cancel) {
        fixture.tap(PAD_WEST, PAD_DOWN, cancel, PAD_SOUTH, PAD_EAST);

        assertThat(events).containsExactly("used 3", "back");
        assertThat(fixture.stage.quitting).isFalse();
    }

    @Test
    void aDragEndsWhenTheGameTakesTheItemAway() {
        fixture.tap(PAD_WEST, PAD_DOWN);
        items.set(0, "stone");
        fixture.frame();
        fixture.tap(PAD_SOUTH);

        assertThat(events).containsExactly("used 3");
    }

    @Test
    void aDragEndsWhenTheWindowLosesTheFocus() {
        fixture.pointAt(fixture.middleOf(0, 0));
        fixture.set(MOUSE_LEFT, true);
        fixture.pointAt(fixture.middleOf(0, 4));
        fixture.stage.focusLost();
        fixture.frame();

        assertThat(events).isEmpty();
    }

    @Test
    void shouldersTurnTabsAndALoadGoesAlong() {
        int[] page = {0};
        fixture.showMenu(ui -> {
            page[0] = ui.tabs(List.of("A", "B", "C"), page[0]);
            ui.keyed(page[0], () -> slot(page[0]));
        });
        fixture.tap(PAD_DOWN, PAD_WEST, PAD_LEFT_SHOULDER, PAD_SOUTH, PAD_RIGHT_SHOULDER, PAD_RIGHT_SHOULDER);

        assertThat(events).containsExactly("sword to 2");
        assertThat(page[0]).isOne();
        assertThat(fixture.game.justPressed(PAD_RIGHT_SHOULDER)).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"PAD_WEST", "PAD_LEFT_SHOULDER"})
    void aPlainMenuLeavesTheseButtonsToTheGameAndKeepsItsFocus(Key key) {
        fixture.show(() -> {
            ui.panel(BELT, () -> slot(HAND));
            ui.panel(BAG, () -> {
                if (ui.button("Resume")) {
                    events.add("resumed");
                }
            });
        });
        fixture.tap(PAD_RIGHT, PAD_SOUTH, key);

        assertThat(events).containsExactly("resumed");
        assertThat(fixture.game.justPressed(key)).isTrue();
    }

    @Test
    void aTooltipFollowsWhicheverOfTheCursorAndTheFocusMovedLast() {
        assertThat(fixture.drawnText()).isEmpty();
        fixture.frames(30);
        assertThat(fixture.drawnText()).containsExactly("About sword");
        fixture.pointAt(fixture.middleOf(0, 1));
        assertThat(fixture.drawnText()).containsExactly("About apple");
        fixture.tap(PAD_DOWN, PAD_UP);
        fixture.frames(30);
        assertThat(fixture.drawnText()).containsExactly("About sword");
        fixture.tap(PAD_WEST);
        assertThat(fixture.drawnText()).isEmpty();
    }

    @Test
    void aTooltipOnAHudLeavesTheClickToTheGame() {
        fixture.show(() -> ui.panel(BELT.bare(), () -> {
            ui.bar("", 1);
            ui.tooltip("Health\nFull");
        }));
        fixture.click(fixture.middleOf(0, 0));
        assertThat(fixture.game.justPressed(MOUSE_LEFT)).isTrue();
        fixture.frames(30);
        assertThat(fixture.drawnText()).containsExactly("Health", "Full");
    }

    @Test
    void aCallAfterNoWidgetOrTheWrongOneSaysSo() {
        assertThatThrownBy(() -> fixture.showMenu(ui -> ui.draggable("x"))).hasMessageContaining("draggable");
        assertThatThrownBy(() -> fixture.showMenu(ui -> {
                    ui.label("Bin");
                    ui.dropped(Held.class);
                }))
                .hasMessageContaining("after a button");
    }

    @Property(tries = 30, seed = "1")
    void anyUseWhilePanelsComeAndGoLosesNoItemAndLeavesNoKeyHeld(@ForAll long seed) {
        Random random = new Random(seed);
        List<Key> keys = List.of(
                UP, DOWN, PAD_LEFT, PAD_RIGHT, TAB, SPACE, PAD_SOUTH, PAD_WEST, PAD_EAST, MOUSE_LEFT, MOUSE_RIGHT);
        fixture.show(() -> {
            if (random.nextInt(40) > 0) {
                bagAndBelt();
            }
            if (random.nextInt(40) == 0) {
                ui.dialog("", "Really?", "OK");
            }
        });
        for (int event = 0; event < 1000; event++) {
            if (random.nextInt(4) == 0) {
                fixture.pointAt(new Vec2(random.nextInt(800), 200 + random.nextInt(200)));
            } else {
                fixture.set(keys.get(random.nextInt(keys.size())), random.nextBoolean());
            }
        }
        fixture.stage.focusLost();
        fixture.frames(2);
        assertThat(items).containsOnlyOnce("sword", "apple");
        assertThat(keys).noneMatch(fixture.game::isHeld);
    }

    private void drag(Vec2 from, Vec2 to) {
        fixture.pointAt(from);
        fixture.set(MOUSE_LEFT, true);
        fixture.pointAt(to);
        fixture.set(MOUSE_LEFT, false);
        fixture.frames(2);
    }

    private void bagAndBelt() {
        ui.panel(BAG, () -> {
            ui.grid(3, HAND, this::slot);
            if (ui.back()) {
                events.add("back");
            }
        });
        ui.panel(BELT, () -> slot(HAND));
    }

    private void slot(int slot) {
        String item = items.get(slot);
        if (ui.imageButton(null, "")) {
            events.add("used " + slot);
        }
        if (!item.isEmpty()) {
            ui.tooltip("About " + item);
            ui.draggable(new Held(slot, item));
        }
        ui.dropped(Held.class, held -> slot != HAND || held.item.equals("sword"))
                .ifPresent(held -> {
                    Collections.swap(items, held.slot, slot);
                    events.add(held.item + " to " + slot);
                });
    }
}
