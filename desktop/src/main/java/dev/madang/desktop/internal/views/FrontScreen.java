package dev.madang.desktop.internal.views;

import dev.madang.app.Matches;
import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Font;
import dev.madang.desktop.Menus;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.settings.Texts;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The screen that shows while there is no world. What was typed stays for the next visit, as after a join that failed. */
final class FrontScreen {
    private enum Page {
        START,
        HOST,
        JOIN,
        SECOND_PLAYER
    }

    static final Color PROBLEM = Color.hex(0xFF7A70);

    private static final Panel PANEL = Panel.at(Anchor.CENTER).withWidth(380).asMenu();

    private final ViewCallbacks views;
    private final Stage stage;
    private final Ui ui;
    private final Texts texts;
    private final String windowTitle;
    private final HostPage host;
    private final JoinPage join;
    private final SecondPlayerPage secondPlayer;
    private Page page = Page.START;

    /** The page that the last match was started from, which is where its outcome is shown. */
    private @Nullable Page tried = Page.START;

    FrontScreen(ViewCallbacks views, String windowTitle) {
        this.views = views;
        this.windowTitle = windowTitle;
        stage = views.stage();
        ui = stage.ui;
        texts = stage.texts;
        host = new HostPage(ui, views.menus());
        join = new JoinPage(stage, views.players());
        secondPlayer = new SecondPlayerPage(stage, views.players());
    }

    /** Makes the next visit begin on the first page. */
    void matchPlayed() {
        page = Page.START;
        tried = Page.START;
    }

    void show(Matches matches) {
        views.drawBackdrop();
        Runnable replacement = views.menus().frontScreen;
        if (replacement != null) {
            replacement.run();
            return;
        }
        drawTitle();
        if (stage.playerSettings.isOpen()) {
            return;
        }
        if (matches.phase() == Matches.Phase.IDLE) {
            ui.panel(PANEL.withTitle(title()), () -> fill(matches));
        } else {
            ui.panel(PANEL.withTitle(MenuTexts.describe(texts, matches.phase())), () -> {
                boolean cancelled = ui.button(texts.get("menu.cancel"));
                if (ui.back() || cancelled) {
                    matches.leave();
                }
            });
        }
    }

    private void drawTitle() {
        Canvas canvas = stage.canvas;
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

    private String title() {
        return switch (page) {
            case START -> "";
            case HOST -> texts.get("menu.host");
            case JOIN -> texts.get("menu.join");
            case SECOND_PLAYER -> texts.get("second.title");
        };
    }

    private void fill(Matches matches) {
        Page shown = page;
        Matches.Outcome outcome = page == tried ? matches.outcome() : null;
        boolean back = switch (page) {
            case START -> fillStart(matches);
            case HOST -> host.fill(matches);
            case JOIN -> join.fill(matches);
            case SECOND_PLAYER -> secondPlayer.fill();
        };
        if (back) {
            page = Page.START;
            tried = null;
        } else if (matches.phase() != Matches.Phase.IDLE) {
            tried = shown;
        }
        if (outcome != null) {
            ui.label(MenuTexts.describe(texts, outcome), PROBLEM, Align.LEFT);
        }
    }

    /** Returns false, as there is no page before this one. */
    private boolean fillStart(Matches matches) {
        Path save = views.menus().existingSave();
        ui.keyed(Path.class, () -> {
            if (save != null && ui.button(texts.get("menu.continue"))) {
                matches.playOffline(save);
            }
        });
        if (ui.button(texts.get("menu.play"))) {
            matches.playOffline();
        }
        page = ui.button(texts.get("menu.host")) ? Page.HOST : page;
        page = ui.button(texts.get("menu.join")) ? Page.JOIN : page;
        if (views.menus().secondPlayer
                && ui.button(SecondPlayerPage.summary(texts, views.players().secondDevice()))) {
            page = Page.SECOND_PLAYER;
        }
        ui.keyed(Menus.class, views.menus().frontWidgets);
        if (ui.button(texts.get("settings.title"))) {
            stage.playerSettings.open();
        }
        if (ui.button(texts.get("menu.quit"))) {
            matches.quit();
        }
        return false;
    }

    /** Ends a page with a button that goes on and one that goes back, and returns whether the player goes back. */
    static boolean confirm(Ui ui, String key, boolean possible, Runnable goOn) {
        ui.row(1, 1);
        ui.enabled(possible, () -> {
            if (ui.button(ui.texts().get(key))) {
                goOn.run();
            }
        });
        boolean back = ui.button(ui.texts().get("common.back"));
        return ui.back() || back;
    }

    static void note(Ui ui, String key) {
        ui.label(ui.texts().get(key), ui.style().muted(), Align.LEFT);
    }
}
