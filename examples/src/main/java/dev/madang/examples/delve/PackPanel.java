package dev.madang.examples.delve;

import dev.madang.abilities.Attribute;
import dev.madang.assets.table.Row;
import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.desktop.settings.Texts;
import dev.madang.desktop.ui.RichText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inventory and the hero's page. It only reads the pack, and asks the server for each change. */
final class PackPanel {
    /** What is dragged. With the item in it, a drag ends if the slot comes to hold another. */
    private record Held(int slot, Row<Item> item) {}

    private static final Panel PANEL =
            Panel.at(Anchor.BOTTOM_RIGHT).withWidth(330).asMenu();
    private static final int COLUMNS = 6;

    private final Ui ui;
    private final Art art;
    private boolean open;
    private int page;
    private @Nullable Held discarding;

    PackPanel(Ui ui, Art art) {
        this.ui = ui;
        this.art = art;
    }

    void show(Delver me, Hero hero, boolean toggled) {
        open ^= toggled;
        if (open) {
            Texts texts = ui.texts();
            ui.panel(PANEL, () -> {
                page = ui.tabs(List.of(texts.get("pack.items"), texts.get("pack.hero")), page);
                ui.keyed(page, page == 0 ? () -> items(me, texts) : () -> hero(me, hero, texts));
                open = !ui.back();
            });
            confirmDiscarding(me, texts);
        }
    }

    private void items(Delver me, Texts texts) {
        ui.label(texts.get("pack.worn"));
        ui.grid(COLUMNS, Pack.WORN, slot -> slot(me, slot));
        ui.label(texts.get("pack.items"));
        ui.grid(COLUMNS, Pack.SLOTS - Pack.WORN, index -> slot(me, Pack.WORN + index));
        ui.button(texts.get("pack.drop"));
        ui.dropped(Held.class).ifPresent(held -> discarding = held);
    }

    private void slot(Delver me, int slot) {
        Pack.Stack stack = me.pack.slots.get(slot);
        if (stack == null) {
            ui.imageButton(null, "");
        } else {
            if (ui.imageButton(art.icon(stack.item().get().icon()), stack.count() > 1 ? "" + stack.count() : "")) {
                me.send(new Pack.Drink(slot));
            }
            ui.tooltip(describe(stack.item()));
            ui.draggable(new Held(slot, stack.item()));
        }
        ui.dropped(Held.class, held -> me.pack.canSwap(held.slot(), slot))
                .ifPresent(held -> me.send(new Pack.Swap(held.slot(), slot)));
    }

    private RichText describe(Row<Item> row) {
        Texts texts = ui.texts();
        RichText text = art.nameOf(row, texts);
        Item item = row.get();
        if (item.worn() != null) {
            return text.newLine()
                    .plus(Art.describe(item.worn(), texts))
                    .newLine()
                    .plus(Art.MUTED, texts.get("item.wear"));
        }
        return item.healing() > 0 ? text.newLine().plus(texts.get("item.heals", item.healing())) : text;
    }

    private void hero(Delver me, Hero hero, Texts texts) {
        for (Attribute attribute : Stats.RAISED) {
            ui.row(2, 1);
            ui.label(texts.get(attribute.toString()));
            ui.label(texts.get("pack.number", hero.abilities.get(attribute)), Art.GOLD, Align.RIGHT);
        }
        ui.label(texts.get("pack.points", me.boonsToChoose()));
        ui.enabled(me.boonsToChoose() > 0, () -> {
            for (Row<Bonus> boon : Bonus.BOONS.rows()) {
                if (ui.button(texts.get("boon." + boon.key()))) {
                    me.send(new Delver.Choose(boon));
                }
                ui.tooltip(Art.describe(boon.get(), texts));
            }
        });
    }

    private void confirmDiscarding(Delver me, Texts texts) {
        Held held = discarding;
        if (held != null) {
            int answer = ui.dialog(
                    texts.get("item." + held.item().key()),
                    texts.get("pack.confirm"),
                    texts.get("pack.yes"),
                    texts.get("pack.no"));
            if (answer == 0) {
                me.send(new Pack.Discard(held.slot()));
            }
            discarding = answer < 0 ? held : null;
        }
    }
}
