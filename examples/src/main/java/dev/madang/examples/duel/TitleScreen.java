package dev.madang.examples.duel;

import dev.madang.app.HostSettings;
import dev.madang.app.Matches;
import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Clipboard;
import dev.madang.desktop.Menus;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.desktop.settings.Settings;
import dev.madang.desktop.settings.Texts;
import dev.madang.math.Colors;
import dev.madang.net.transport.Reach;

/** A front screen of the game's own, on which each way to play is one press. */
record TitleScreen(Ui ui, Menus menus, Settings settings, Clipboard clipboard) {
    private static final Panel PANEL = Panel.at(Anchor.LEFT)
            .withWidth(340)
            .withMargin(64, 16)
            .withTitle("DUEL")
            .asMenu();

    void show(Matches matches) {
        Texts texts = ui.texts();
        ui.panel(PANEL, () -> {
            if (matches.phase() == Matches.Phase.IDLE) {
                offerMatches(matches, texts);
            } else {
                ui.label(menus.describe(matches.phase()));
                if (ui.button(texts.get("menu.cancel")) || ui.back()) {
                    matches.leave();
                }
            }
            Matches.Outcome outcome = matches.outcome();
            if (outcome != null) {
                ui.label(menus.describe(outcome), Colors.GOLD, Align.LEFT);
            }
        });
    }

    private void offerMatches(Matches matches, Texts texts) {
        if (ui.button(texts.get("title.fight"))) {
            matches.playOffline();
        }
        if (ui.button(texts.get("title.host_internet"))) {
            matches.host(HostSettings.of(Reach.INTERNET));
        }
        if (ui.button(texts.get("title.host_network"))) {
            matches.host(HostSettings.of(Reach.LOCAL_NETWORK));
        }
        if (ui.button(texts.get("title.join"))) {
            matches.join(clipboard.get());
        }
        if (ui.button(texts.get("settings.title"))) {
            settings.open();
        }
        if (ui.button(texts.get("menu.quit"))) {
            matches.quit();
        }
    }
}
