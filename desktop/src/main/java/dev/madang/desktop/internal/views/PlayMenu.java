package dev.madang.desktop.internal.views;

import dev.madang.app.Matches;
import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Key;
import dev.madang.desktop.Menus;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.desktop.VolumeGroup;
import dev.madang.desktop.internal.input.LocalPlayers;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.settings.Texts;
import dev.madang.internal.engine.Engine;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.world.Simulation;
import org.jspecify.annotations.Nullable;

/** The menu that Esc or a gamepad's start button opens during a match. */
final class PlayMenu {
    private static final Panel PANEL = Panel.at(Anchor.CENTER).withWidth(320).asMenu();
    private static final Panel BANNER = Panel.at(Anchor.TOP).withWidth(280);
    private static final double COPIED_SECONDS = 2;

    private final ViewCallbacks views;
    private final MenuOptions options;
    private final Stage stage;
    private final Ui ui;
    private final Texts texts;
    private final Matches matches;
    private final SecondPlayerPage secondPlayer;
    private final SaveButton saveButton;
    private boolean holding;
    private boolean choosingSecond;
    private @Nullable String copied;
    private double copiedAt = Double.NEGATIVE_INFINITY;

    PlayMenu(ViewCallbacks views, Matches matches) {
        this.views = views;
        this.matches = matches;
        options = views.menus();
        stage = views.stage();
        ui = stage.ui;
        texts = stage.texts;
        secondPlayer = new SecondPlayerPage(stage, views.players());
        saveButton = new SaveButton(stage);
        // A host's first need is the address, which has gone to a terminal only if the run began in one.
        options.open = matches.hasFrontScreen() && matches.joinAddress() != null;
    }

    /** Acts on a frame's input, and shows the menu if it is open. */
    void update(Simulation simulation) {
        boolean inSettings = stage.playerSettings.isOpen();
        if (!inSettings && (stage.frameInput.justPressed(Key.ESCAPE) || stage.frameInput.justPressed(Key.PAD_START))) {
            options.open = !options.open;
            choosingSecond = false;
        }
        if (options.open) {
            dim();
        }
        if (options.open && !inSettings) {
            show(simulation);
        }
        if (matches.phase() == Matches.Phase.RECONNECTING) {
            ui.panel(
                    BANNER,
                    () -> ui.label(MenuTexts.describe(texts, matches.phase()), FrontScreen.PROBLEM, Align.CENTER));
        }
        hold(options.open || inSettings);
    }

    private void hold(boolean held) {
        if (views.players().muted) {
            // No tick may run to use up what is pressed meanwhile.
            stage.tickSteps.begin();
        }
        views.players().muted = held;
        if (held != holding) {
            holding = held;
            matches.setPaused(held);
        }
    }

    private void show(Simulation simulation) {
        if (options.playMenu != null) {
            options.playMenu.run();
        } else if (choosingSecond) {
            ui.panel(PANEL.withTitle(texts.get("second.title")), () -> chooseSecond(simulation));
        } else {
            boolean shared = matches.role() == Matches.Role.HOST || matches.role() == Matches.Role.CLIENT;
            ui.panel(PANEL.withTitle(texts.get(shared ? "menu.goes_on" : "menu.paused")), () -> fill(simulation));
        }
    }

    private void dim() {
        Vec2 screen = stage.canvas.screenSize();
        stage.beginPass().useScreen().translate(screen.times(0.5f));
        stage.canvas.fillBox(Colors.BLACK.withAlpha(0.4f), screen.x(), screen.y());
        stage.writer.resetAfter("The menu");
    }

    private void fill(Simulation simulation) {
        boolean resumed = ui.button(texts.get("menu.resume"));
        options.open = !ui.back() && !resumed;
        String address = matches.joinAddress();
        if (address != null) {
            offer(address);
        }
        LocalPlayers players = views.players();
        boolean runsTheGame = matches.role() == Matches.Role.OFFLINE || matches.role() == Matches.Role.HOST;
        if (options.saving && options.save != null && runsTheGame) {
            saveButton.show(simulation.world(), options.save.get());
        }
        if (options.secondPlayer && runsTheGame) {
            boolean room = players.hasRoomIn(Engine.of(simulation));
            String label = room ? SecondPlayerPage.summary(texts, players.secondDevice()) : texts.get("second.no_room");
            ui.enabled(room, () -> choosingSecond = ui.button(label));
        }
        VolumeGroup master = stage.audio.master();
        master.setVolume(ui.slider(texts.get("menu.volume"), 100 * master.volume(), 0, 100, 5) / 100);
        ui.keyed(Menus.class, options.widgets);
        if (ui.button(texts.get("settings.title"))) {
            stage.playerSettings.open();
        }
        if (matches.hasFrontScreen() && ui.button(texts.get(address != null ? "menu.end" : "menu.leave"))) {
            matches.leave();
        }
        if (ui.button(texts.get("menu.quit"))) {
            matches.quit();
        }
    }

    /** The address itself is not shown, as a screen may be streamed. */
    private void offer(String address) {
        if (ui.button(texts.get("menu.copy"))) {
            stage.clipboard.set(address);
            copied = address;
            copiedAt = stage.time;
        }
        if (copied != null && !copied.equals(address)) {
            ui.label(texts.get("menu.copy.changed"), FrontScreen.PROBLEM, Align.CENTER);
        }
        ui.label(
                texts.get(stage.time - copiedAt < COPIED_SECONDS ? "menu.copied" : "menu.copy.note"),
                ui.style().muted(),
                Align.CENTER);
    }

    private void chooseSecond(Simulation simulation) {
        if (secondPlayer.fill()) {
            choosingSecond = false;
            simulation.world().betweenSteps(views.players()::seat);
        }
    }
}
