package dev.madang.examples.delve;

import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.desktop.settings.Texts;
import dev.madang.desktop.ui.RichText;

/** The party's log, and a field to speak in once the player has asked for it. */
final class ChatPanel {
    private static final Panel READING =
            Panel.at(Anchor.BOTTOM_LEFT).withWidth(400).bare();
    private static final Panel TYPING =
            Panel.at(Anchor.BOTTOM_LEFT).withWidth(400).asMenu();

    private final Ui ui;
    private final Art art;
    private boolean typing;
    private String draft = "";

    ChatPanel(Ui ui, Art art) {
        this.ui = ui;
        this.art = art;
    }

    void show(Cave cave, Delver me, boolean asked) {
        typing |= asked;
        ui.panel(typing ? TYPING : READING, () -> {
            ui.log(cave.log.size(), index -> render(cave.log.get(index)), 6);
            if (typing) {
                field(me, asked);
            } else {
                ui.label(ui.texts().get("chat.hint"), Art.MUTED, Align.LEFT);
            }
        });
    }

    private void field(Delver me, boolean justOpened) {
        draft = ui.textField("", draft, Delver.MAX_SAYING);
        if (justOpened) {
            ui.focus();
        } else if (ui.submitted()) {
            me.send(new Delver.Say(draft));
            draft = "";
            typing = false;
        }
        typing &= !ui.back();
    }

    private RichText render(Line line) {
        Texts texts = ui.texts();
        RichText name = Art.nameOf(line.who());
        if (line instanceof Line.Said said) {
            return texts.rich("log.said", name, said.text());
        } else if (line instanceof Line.Found found) {
            return texts.rich("log.found", name, art.nameOf(found.item(), texts));
        } else if (line instanceof Line.Rose rose) {
            return texts.rich("log.level", name, rose.level());
        }
        return texts.rich("log.fell", name);
    }
}
