package dev.madang.desktop.internal.views;

import dev.madang.app.internal.launch.Lobby;
import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Font;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.desktop.internal.input.LocalPlayers;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The host-or-join screen. What was typed stays for the next visit, as after a join that failed. */
final class LobbyScreen {
    private enum Page {
        START(""),
        HOST("Host a game"),
        JOIN("Join a game"),
        SECOND_PLAYER("Second player");

        final String title;

        Page(String title) {
            this.title = title;
        }
    }

    private static final Color PROBLEM = Color.hex(0xFF7A70);
    private static final float WIDTH = 360;
    private static final int MAX_PORT = 65_535;
    /** Room for a long host name, and for the sentence that an address came in. */
    private static final int MAX_ADDRESS = 1000;

    private final ViewCallbacks views;
    private final Stage stage;
    private final Ui ui;
    private final String windowTitle;
    private final SecondPlayerPage secondPlayer;
    private Page page = Page.START;
    /** The page that the last match was started from, which is where its problem is shown. */
    private @Nullable Page tried;

    private @Nullable String port;
    private boolean reachable;
    private String address = "";

    LobbyScreen(ViewCallbacks views, String windowTitle) {
        this.views = views;
        this.windowTitle = windowTitle;
        stage = views.stage();
        ui = stage.ui;
        secondPlayer = new SecondPlayerPage(stage, views.players());
    }

    /** Makes the next visit begin on the first page. */
    void matchPlayed() {
        page = Page.START;
        tried = Page.START;
    }

    /** Draws the game's backdrop and its title. */
    void drawBehind() {
        Canvas canvas = stage.canvas;
        views.drawBackdrop();

        Vec2 screen = canvas.screenSize();
        String title = views.menus().title != null ? views.menus().title : windowTitle;
        Font font = ui.style().font();
        float size = Math.min(
                0.11f * screen.y(),
                0.9f * screen.x() / Math.max(1, font.measure(title, 1).x()));
        Color ink = stage.cameraState.contrastColor();
        Color shadow = (ink.equals(Colors.WHITE) ? Colors.BLACK : Colors.WHITE).withAlpha(0.5f);
        stage.beginPass().useScreen().setFont(font).translate(screen.x() / 2, 0.87f * screen.y());
        canvas.text(shadow, title, 0, -0.04f * size, size, Align.CENTER);
        canvas.text(ink, title, 0, 0, size, Align.CENTER);
        stage.writer.resetAfter("The title");
    }

    void show(Lobby lobby) {
        ui.panel(Panel.at(Anchor.CENTER).withWidth(WIDTH).withTitle(page.title).asMenu(), () -> {
            String problem = page == tried ? lobby.problem() : "";
            switch (page) {
                case START -> fillStart(lobby);
                case HOST -> fillHost(lobby);
                case JOIN -> fillJoin(lobby);
                case SECOND_PLAYER -> page = secondPlayer.fill() ? Page.START : page;
            }
            if (!problem.isEmpty()) {
                ui.label(problem.substring(0, 1).toUpperCase(Locale.ROOT) + problem.substring(1), PROBLEM, Align.LEFT);
            }
        });
    }

    private void fillStart(Lobby lobby) {
        if (ui.button("Play")) {
            tried = page;
            lobby.playAlone();
        }
        page = ui.button(Page.HOST.title) ? Page.HOST : page;
        page = ui.button(Page.JOIN.title) ? Page.JOIN : page;
        if (views.menus().secondPlayer
                && ui.button(SecondPlayerPage.summary(views.players().secondDevice()))) {
            page = Page.SECOND_PLAYER;
        }
        if (ui.button("Quit")) {
            lobby.quit();
        }
    }

    private void fillHost(Lobby lobby) {
        reachable = ui.checkbox("Let other computers join", reachable);
        port = ui.textField("UDP port", port != null ? port : "" + lobby.usualPort(), 12);
        boolean entered = ui.submitted();
        int number = port.strip().matches("\\d{1,5}") ? Integer.parseInt(port.strip()) : -1;
        boolean valid = number >= 0 && number <= MAX_PORT;
        if (valid) {
            note(
                    reachable
                            ? "Whoever has the join address can join. Over the internet, forward this port."
                            : "Only other windows on this computer can join.");
        } else {
            ui.label("The port is a number up to " + MAX_PORT + "; 0 picks a free one.", PROBLEM, Align.LEFT);
        }
        if (confirm("Start", valid) || (entered && valid)) {
            tried = page;
            lobby.host(reachable, number);
        }
    }

    private void fillJoin(Lobby lobby) {
        ui.row(3, 1);
        address = ui.textField("", address, MAX_ADDRESS, "madang://…");
        boolean entered = ui.submitted();
        if (ui.button("Paste")) {
            String copied = stage.clipboard.get().strip().replaceAll("\\R", "");
            address = copied.substring(0, Math.min(copied.length(), MAX_ADDRESS));
        }
        note("Paste the address that the host copied from their menu.");
        if (views.players().secondDevice() != LocalPlayers.NOBODY) {
            note("Only the first player joins from here. Host the game to bring both.");
        }
        if (confirm("Join", !address.isBlank()) || (entered && !address.isBlank())) {
            tried = page;
            lobby.join(address);
        }
    }

    /** Ends a page with a button that goes on and one that goes back, and returns whether the first was pressed. */
    private boolean confirm(String label, boolean possible) {
        boolean[] pressed = {false};
        ui.row(1, 1);
        ui.enabled(possible, () -> pressed[0] = ui.button(label));
        boolean back = ui.button("Back");
        if (ui.back() || back) {
            page = Page.START;
            tried = null;
        }
        return pressed[0];
    }

    private void note(String text) {
        ui.label(text, ui.style().muted(), Align.LEFT);
    }
}
