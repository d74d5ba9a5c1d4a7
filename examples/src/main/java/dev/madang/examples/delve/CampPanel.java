package dev.madang.examples.delve;

import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.desktop.settings.Texts;
import dev.madang.world.Timer;
import org.jspecify.annotations.Nullable;

/** The lobby's list of players, with a name to type and a box to tick. */
final class CampPanel {
    private static final Panel PANEL = Panel.at(Anchor.TOP_RIGHT).withWidth(300).asMenu();

    private final Ui ui;

    /** Null unless the name is being typed. */
    private @Nullable String draft;

    CampPanel(Ui ui) {
        this.ui = ui;
    }

    void show(Camp camp, Delver me) {
        Texts texts = ui.texts();
        ui.panel(PANEL.withTitle(texts.get("camp.title")), () -> {
            for (Delver delver : camp.party()) {
                ui.row(3, 2);
                ui.label(Art.nameOf(delver.who()));
                ui.label(
                        texts.get(delver.ready ? "camp.ready" : "camp.waiting"),
                        delver.ready ? Art.GOLD : Art.MUTED,
                        Align.RIGHT);
            }
            if (ui.checkbox(texts.get("camp.ready"), me.ready) != me.ready) {
                me.send(new Delver.SetReady(!me.ready));
            }
            name(me);
            Timer countdown = camp.countdown;
            if (countdown != null) {
                ui.label(
                        texts.get("camp.countdown", (int) Math.ceil(countdown.secondsLeft(camp.world()))),
                        Art.GOLD,
                        Align.CENTER);
            }
        });
    }

    private void name(Delver me) {
        String typed = ui.textField(ui.texts().get("camp.name"), draft == null ? me.name() : draft, Delver.MAX_NAME);
        if (draft != null && !ui.isActive()) {
            me.send(new Delver.Rename(typed));
        }
        draft = ui.isActive() ? typed : null;
    }
}
