package dev.madang.examples.arena;

import static dev.madang.desktop.Align.LEFT;
import static dev.madang.desktop.Align.RIGHT;

import dev.madang.desktop.Anchor;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.math.Vec2;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The line that a player types in, what has been said, and the kill feed. */
final class Chat {
    private static final int MOST_LINES = 6;
    private static final float WIDTH = 460;

    private boolean open;
    private String draft = "";

    void update(Ui ui, Warrior me, boolean opens) {
        open |= opens;
        if (open) {
            ui.panel(Panel.at(Anchor.BOTTOM).withWidth(WIDTH).asMenu(), () -> {
                draft = ui.textField("", draft, Warrior.MAX_CHAT_LENGTH, "Say something");
                boolean sent = ui.submitted();
                if (opens) {
                    ui.focus();
                }
                if (sent) {
                    me.send(new Warrior.Say(draft));
                }
                if (ui.back() || sent) {
                    open = false;
                    draft = "";
                }
            });
        }
    }

    static void drawNotices(Overlay overlay, World world) {
        float y = Overlay.HEIGHT - 28;
        for (Round.Announce kill : newest(world, Notice.Kind.KILL)) {
            float x = overlay.width() - 34;
            float width = overlay.font().measure(kill.who() + kill.text(), 14).x() + 30;
            overlay.plate(Palette.SHADE, x - width / 2, y, width + 20, 24);
            x -= overlay.write(Palette.of(kill.team().other()), kill.text(), x, y, 14, RIGHT) + 15;
            overlay.canvas().fillTriangle(Palette.PAPER, x - 4, y - 5, x - 4, y + 5, x + 5, y);
            overlay.write(Palette.of(kill.team()), kill.who(), x - 15, y, 14, RIGHT);
            y -= 28;
        }
        y = 116;
        for (Round.Announce said : newest(world, Notice.Kind.CHAT)) {
            String text = overlay.font().wrap(said.text(), 15, WIDTH);
            Vec2 size = overlay.font().measure(text, 15);
            float width = overlay.font().measure(said.who(), 15).x() + size.x() + 26;
            y += size.y() + 8;
            overlay.plate(Palette.SHADE, 18 + width / 2, y + 9 - size.y() / 2, width, size.y() + 6);
            float indent = overlay.write(Palette.of(said.team()), said.who(), 26, y, 15, LEFT);
            overlay.write(Palette.PAPER, text, 36 + indent, y, 15, LEFT);
        }
    }

    private static List<Round.Announce> newest(World world, Notice.Kind kind) {
        List<Round.Announce> lines = new ArrayList<>(world.all(Notice.class).stream()
                .map(notice -> notice.line)
                .filter(line -> line.kind() == kind)
                .toList());
        Collections.reverse(lines);
        return lines.subList(0, Math.min(MOST_LINES, lines.size()));
    }
}
