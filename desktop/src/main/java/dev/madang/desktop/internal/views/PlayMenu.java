package dev.madang.desktop.internal.views;

import dev.madang.app.internal.launch.MatchControls;
import dev.madang.app.internal.launch.NetworkStatus;
import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Key;
import dev.madang.desktop.Menus;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.desktop.VolumeGroup;
import dev.madang.desktop.internal.input.LocalPlayers;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.internal.engine.Engine;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.world.Simulation;
import org.jspecify.annotations.Nullable;

/** The menu that Esc or a gamepad's start button opens during a match. */
final class PlayMenu {
    private static final Panel PANEL = Panel.at(Anchor.CENTER).withWidth(320).asMenu();
    private static final double COPIED_SECONDS = 2;

    private final ViewCallbacks views;
    private final Stage stage;
    private final Ui ui;
    private final MatchControls match;
    private final SecondPlayerPage secondPlayer;
    private boolean open;
    private boolean choosingSecond;
    private double copiedAt = Double.NEGATIVE_INFINITY;

    PlayMenu(ViewCallbacks views, MatchControls match) {
        this.views = views;
        this.match = match;
        stage = views.stage();
        ui = stage.ui;
        secondPlayer = new SecondPlayerPage(stage, views.players());
        // A host's first need is the address, which has gone to a terminal only if the run began in one.
        open = match.canLeave() && joinAddress() != null;
    }

    /** Acts on a frame's input, and shows the menu if it is open. */
    void update(Simulation simulation) {
        if (stage.frameInput.justPressed(Key.ESCAPE) || stage.frameInput.justPressed(Key.PAD_START)) {
            open = !open;
            choosingSecond = false;
        }
        if (open) {
            dim();
            if (choosingSecond) {
                ui.panel(PANEL.withTitle("Second player"), () -> chooseSecond(simulation));
            } else {
                ui.panel(
                        PANEL.withTitle(match.network() == null ? "Paused" : "The game goes on"),
                        () -> fill(simulation));
            }
        }
        if (views.players().muted) {
            // No tick may run to use up what is pressed meanwhile.
            stage.tickSteps.begin();
        }
        views.players().muted = open;
        match.setHeld(open);
    }

    /** Shows what a client sees until it has a world. */
    void showJoining() {
        ui.panel(PANEL.withTitle("Joining…"), () -> {
            boolean cancelled = ui.button("Cancel");
            if (ui.back() || cancelled) {
                match.leave();
            }
        });
    }

    private void dim() {
        Vec2 screen = stage.canvas.screenSize();
        stage.beginPass().useScreen().translate(screen.times(0.5f));
        stage.canvas.fillBox(Colors.BLACK.withAlpha(0.4f), screen.x(), screen.y());
        stage.writer.resetAfter("The menu");
    }

    private void fill(Simulation simulation) {
        boolean resumed = ui.button("Resume");
        open = !ui.back() && !resumed;
        String address = joinAddress();
        if (address != null) {
            offer(address);
        }
        LocalPlayers players = views.players();
        if (views.menus().secondPlayer && simulation.world().hasAuthority() && match.replay() == null) {
            boolean room = players.hasRoomIn(Engine.of(simulation));
            String label = room ? SecondPlayerPage.summary(players.secondDevice()) : "No room for a second player";
            ui.enabled(room, () -> choosingSecond = ui.button(label));
        }
        VolumeGroup master = stage.audio.master();
        master.setVolume(ui.slider("Volume", 100 * master.volume(), 0, 100, 5) / 100);
        ui.keyed(Menus.class, views.menus().widgets);
        if (match.canLeave() && ui.button(address != null ? "End the game for everyone" : "Leave the game")) {
            match.leave();
        }
        if (ui.button("Quit")) {
            match.quit();
        }
    }

    private void offer(String address) {
        if (ui.button("Copy the join address")) {
            stage.clipboard.set(address);
            copiedAt = stage.time;
        }
        // The key is left out, as a screen may be streamed.
        String place = address.substring(0, address.indexOf('#')) + "…";
        ui.label(
                stage.time - copiedAt < COPIED_SECONDS ? "Copied" : place,
                ui.style().muted(),
                Align.CENTER);
    }

    private void chooseSecond(Simulation simulation) {
        if (secondPlayer.fill()) {
            choosingSecond = false;
            simulation.world().betweenSteps(views.players()::seat);
        }
    }

    private @Nullable String joinAddress() {
        NetworkStatus network = match.network();
        return network == null ? null : network.joinAddress();
    }
}
