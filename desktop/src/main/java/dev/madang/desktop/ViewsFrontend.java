package dev.madang.desktop;

import dev.madang.app.internal.launch.Frontend;
import dev.madang.app.internal.launch.Lobby;
import dev.madang.app.internal.launch.MatchControls;
import dev.madang.app.internal.launch.ReplayControls;
import dev.madang.desktop.internal.inspect.Inspector;
import dev.madang.desktop.internal.inspect.Overlay;
import dev.madang.desktop.internal.backend.WindowSpec;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.Controller;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import org.jspecify.annotations.Nullable;

/** A game's views in their window, with the engine's own screens around and over them, as the loop sees them. */
final class ViewsFrontend extends StageDisplay implements Frontend {
    private record OverViews(GameViews views) implements Overlay {
        @Override
        public Vec3 eye() {
            return views.eye();
        }

        @Override
        public float heightAt(Vec3 place) {
            return views.heightAt(place);
        }

        @Override
        public void drawLine(Color color, Vec3 from, Vec3 to) {
            views.drawLine(color, from, to);
        }
    }

    private static final float STATUS_SIZE = 24;

    private final GameViews views;
    private final Stage stage;
    private final LobbyScreen lobbyScreen;
    private @Nullable MatchControls match;
    private @Nullable ReplayBar replayBar;
    private @Nullable PlayMenu menu;
    private @Nullable Inspector inspector;

    ViewsFrontend(GameViews views, WindowSpec spec) {
        super(views.stage, spec);
        this.views = views;
        stage = views.stage;
        views.preload();
        lobbyScreen = new LobbyScreen(views, spec.title());
    }

    @Override
    public Controller controller() {
        return views::inputForTick;
    }

    @Override
    public void begin(MatchControls next) {
        endMatch();
        match = next;
        ReplayControls replay = next.replay();
        replayBar = replay == null ? null : new ReplayBar(replay);
        menu = next.hasMenu() ? new PlayMenu(views, next) : null;
        stage.settings.quitOnEscape &= menu == null;
        views.players.forgetLastMatch();
        Simulation simulation = next.simulation();
        if (simulation != null && replay == null) {
            views.players.seat(simulation);
        }
        views.beginMatch();
    }

    @Override
    public void watch(Simulation simulation) {
        views.flashback.watch(simulation);
    }

    @Override
    public void draw(World world, double seconds) {
        lobbyScreen.matchPlayed();
        stage.beginFrame(viewport(), seconds);
        views.draw(world);
        if (replayBar != null) {
            replayBar.update(stage);
        }
        Simulation simulation = match == null ? null : match.simulation();
        if (match != null && simulation != null) {
            inspect(match, simulation);
        }
        if (menu != null && simulation != null) {
            menu.update(simulation);
        }
        stage.endFrame();
    }

    @Override
    public boolean drawLoading() {
        boolean loading = views.showLoading(viewport());
        if (loading) {
            stage.tickInput.beginStep();
        }
        return loading;
    }

    @Override
    public void drawLobby(Lobby lobby, double seconds) {
        endMatch();
        stage.settings.quitOnEscape = false;
        beginFrameWithoutTicks(seconds);
        lobbyScreen.drawBehind();
        lobbyScreen.show(lobby);
        stage.endFrame();
    }

    @Override
    public void drawJoining(double seconds) {
        beginFrameWithoutTicks(seconds);
        if (menu != null) {
            lobbyScreen.drawBehind();
            menu.showJoining();
        } else {
            Vec2 middle = stage.camera.screenSize().times(0.5f);
            Canvas canvas = stage.canvas.useScreen();
            canvas.text(stage.camera.ink(), "Joining…", middle.x(), middle.y(), STATUS_SIZE, Align.CENTER);
            canvas.resetAfter("The status");
        }
        stage.endFrame();
    }

    private void inspect(MatchControls playing, Simulation simulation) {
        if (stage.frameInput.justPressed(Key.F3) && views.hasInspector()) {
            inspector = inspector != null ? inspector : new Inspector(stage.ui, playing);
            inspector.toggle();
            stage.ui.input.inspecting = inspector.isOpen();
        }
        if (inspector != null && inspector.isOpen()) {
            stage.canvas.beginPass();
            inspector.show(
                    simulation,
                    new OverViews(views),
                    stage.time,
                    stage.camera.screenSize().y());
        }
    }

    private void endMatch() {
        views.leaveUnshownWorlds();
        match = null;
        menu = null;
        inspector = null;
        stage.ui.input.inspecting = false;
    }

    /** The first tick must not see presses from long before it. */
    private void beginFrameWithoutTicks(double seconds) {
        stage.beginFrame(viewport(), seconds);
        stage.tickInput.beginStep();
    }
}
