package dev.madang.desktop.internal.views;

import dev.madang.app.HostSettings;
import dev.madang.app.Matches;
import dev.madang.desktop.Align;
import dev.madang.desktop.Ui;
import dev.madang.desktop.settings.Texts;
import dev.madang.net.transport.Reach;
import java.nio.file.Path;
import java.util.Locale;

/** Asks who may join a game that is about to be hosted. */
final class HostPage {
    private static final int MAX_PORT = 65_535;

    private final Ui ui;
    private final MenuOptions options;
    private boolean otherComputers;
    private boolean internet;
    private boolean discoverable;
    private boolean continues;
    private String port = String.valueOf(HostSettings.USUAL_PORT);

    HostPage(Ui ui, MenuOptions options) {
        this.ui = ui;
        this.options = options;
    }

    /** Fills a panel, and returns true if the player goes back. */
    boolean fill(Matches matches) {
        Texts texts = ui.texts();
        boolean wasInternet = internet;
        internet = ui.checkbox(texts.get("host.internet"), internet);
        otherComputers = ui.checkbox(texts.get("host.network"), otherComputers || (internet && !wasInternet));
        internet &= otherComputers;
        ui.enabled(
                otherComputers,
                () -> discoverable = ui.checkbox(texts.get("host.discoverable"), discoverable && otherComputers));
        Path save = options.existingSave();
        ui.keyed(Path.class, () -> continues = save != null && ui.checkbox(texts.get("host.continue"), continues));
        port = ui.textField(texts.get("host.port"), port, 12);
        boolean entered = ui.submitted();

        int number = port.strip().matches("\\d{1,5}") ? Integer.parseInt(port.strip()) : -1;
        boolean valid = number >= 0 && number <= MAX_PORT;
        Reach reach = internet ? Reach.INTERNET : otherComputers ? Reach.LOCAL_NETWORK : Reach.THIS_COMPUTER;
        if (valid) {
            FrontScreen.note(
                    ui,
                    discoverable
                            ? "host.note.discoverable"
                            : "host.note." + reach.name().toLowerCase(Locale.ROOT));
        } else {
            ui.label(texts.get("host.port.invalid"), FrontScreen.PROBLEM, Align.LEFT);
        }
        Runnable start = () -> matches.host(new HostSettings(reach, number, discoverable, continues ? save : null));
        if (entered && valid) {
            start.run();
        }
        return FrontScreen.confirm(ui, "host.start", valid, start);
    }
}
