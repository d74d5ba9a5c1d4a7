package dev.madang.examples.widgets;

import dev.madang.assets.Assets;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Sprite;
import dev.madang.desktop.Ui;
import dev.madang.desktop.UiStyle;
import dev.madang.desktop.graphics.NineSlice;
import dev.madang.desktop.ui.RichText;
import dev.madang.desktop.ui.SkinPart;
import dev.madang.math.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ship's hold, in a skin: cargo to drag between two panels or out of the airlock, and a radio. */
final class Hold {
    record Item(String name, Sprite icon, int count, boolean mountable) {}

    private static final Panel HOLD =
            Panel.at(Anchor.TOP_LEFT).withTitle("Hold").withWidth(340).asMenu();
    private static final Panel MOUNTS =
            Panel.at(Anchor.RIGHT).withTitle("Mounts").withWidth(170);
    private static final Color GOLD = Color.hex(0xFFC857);
    private static final int CARGO_SLOTS = 12;
    private static final int MOUNT_SLOTS = 2;

    boolean open;

    private final List<@Nullable Item> slots = new ArrayList<>(Collections.nCopies(CARGO_SLOTS + MOUNT_SLOTS, null));
    private final List<RichText> radio = new ArrayList<>();
    private final UiStyle style;
    private int page;
    private int inAirlock = -1;
    private String draft = "";

    Hold(Assets assets) {
        List<Sprite> icons = Sprite.load(assets.file("items.png")).sheet(64, 64);
        slots.set(0, new Item("Rocket", icons.get(0), 4, true));
        slots.set(1, new Item("Shield", icons.get(1), 1, true));
        slots.set(2, new Item("Crystal", icons.get(2), 12, false));
        slots.set(5, new Item("Fuel cell", icons.get(3), 3, false));
        List<Sprite> frames = Sprite.load(assets.file("skin.png")).sheet(32, 32);
        style = UiStyle.DEFAULT
                .withColors(Color.hex(0x1B2433), Color.hex(0xF4EEDF), GOLD)
                .withSkin(SkinPart.PANEL, NineSlice.of(frames.get(0), 12))
                .withSkin(SkinPart.BUTTON, NineSlice.of(frames.get(1), 8))
                .withSkin(SkinPart.SLOT, NineSlice.of(frames.get(2), 8))
                .withSkin(SkinPart.FIELD, NineSlice.of(frames.get(2), 8));
    }

    void show(Ui ui, RichText pilot) {
        UiStyle plain = ui.style();
        ui.setStyle(style.withScale(plain.scale()));
        ui.panel(MOUNTS, () -> ui.grid(2, MOUNT_SLOTS, mount -> slot(ui, CARGO_SLOTS + mount)));
        ui.panel(HOLD, () -> {
            page = ui.tabs(List.of("Cargo", "Radio"), page);
            if (page == 0) {
                ui.grid(4, CARGO_SLOTS, index -> slot(ui, index));
                ui.button("Airlock");
                ui.tooltip("Drop cargo here to throw it out.");
                ui.dropped(Integer.class).ifPresent(from -> inAirlock = from);
            } else {
                radio(ui, pilot);
            }
            open = !ui.back();
        });
        confirmThrowingOut(ui, pilot);
        ui.setStyle(plain);
    }

    private void slot(Ui ui, int index) {
        Item item = slots.get(index);
        if (item == null) {
            ui.imageButton(null, "");
        } else {
            ui.imageButton(item.icon(), item.count() > 1 ? "" + item.count() : "");
            ui.tooltip(RichText.of(GOLD, item.name()).newLine().plus("Drag it, or press Space or west."));
            ui.draggable(index);
        }
        ui.dropped(Integer.class, from -> fits(from, index) && fits(index, from))
                .ifPresent(from -> Collections.swap(slots, from, index));
    }

    private boolean fits(int from, int to) {
        Item item = slots.get(from);
        return item == null || item.mountable() || to < CARGO_SLOTS;
    }

    private void radio(Ui ui, RichText pilot) {
        ui.log(radio.size(), radio::get, 7);
        draft = ui.textField("", draft, 120, "Say something");
        if (ui.submitted() && !draft.isBlank()) {
            radio.add(pilot.plus(": " + draft));
            draft = "";
            ui.focus();
        }
    }

    private void confirmThrowingOut(Ui ui, RichText pilot) {
        Item item = inAirlock < 0 ? null : slots.get(inAirlock);
        if (item != null) {
            int answer = ui.dialog(item.name(), "Throw it out of the airlock?", "Throw out", "Keep");
            if (answer == 0) {
                radio.add(ui.texts().rich("radio.thrown", pilot, item.icon(), item.count()));
                slots.set(inAirlock, null);
            }
            inAirlock = answer < 0 ? inAirlock : -1;
        }
    }
}
