package dev.madang.desktop.internal.views;

import dev.madang.UserError;
import dev.madang.app.Matches;
import dev.madang.app.internal.launch.Frontend;
import dev.madang.app.internal.launch.MatchControls;
import dev.madang.app.internal.launch.ReplayControls;
import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Key;
import dev.madang.desktop.internal.backend.WindowSpec;
import dev.madang.desktop.internal.inspect.Inspector;
import dev.madang.desktop.internal.inspect.InspectorFactory;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.stage.StageDisplay;
import dev.madang.math.Vec2;
import dev.madang.world.Controller;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import org.jspecify.annotations.Nullable;

/** A game's views in their window, with the engine's own screens around and over them, as the loop sees them. */
public final class ViewsFrontend extends StageDisplay implements Frontend {
    private static final float STATUS_SIZE = 24;

    private final ViewCallbacks views;
    private final Stage stage;
    private final FrontScreen frontScreen;
    private @Nullable MatchControls match;
    private @Nullable ReplayBar replayBar;
    private @Nullable PlayMenu menu;
    private @Nullable Inspector inspector;

    public ViewsFrontend(ViewCallbacks views, WindowSpec spec) {
        super(views.stage(), spec);
        this.views = views;
        stage = views.stage();
        views.preload();
        frontScreen = new FrontScreen(views, spec.title());
    }

    @Override
    public void attach(Matches matches) {
        views.attach(matches);
    }

    @Override
    public Controller controller() {
        return views.players()::firstInput;
    }

    @Override
    public void begin(MatchControls next) {
        endMatch();
        match = next;
        ReplayControls replay = next.replay();
        replayBar = replay == null ? null : new ReplayBar(replay);
        if (!next.hasMenu() && (views.menus().frontScreen != null || views.menus().playMenu != null)) {
            throw new UserError(
                    "the views set a front screen or a play menu, which would never show; override hasLobby() in the Game to return true");
        }
        menu = next.hasMenu() ? new PlayMenu(views, views.matches()) : null;
        stage.options.quitOnEscape &= menu == null;
        views.players().forgetLastMatch();
        Simulation simulation = next.simulation();
        if (simulation != null && replay == null) {
            views.players().seat(simulation);
        }
        views.beginMatch();
    }

    @Override
    public void beginWithoutWindow() {
        views.beginMatch();
    }

    @Override
    public void watch(Simulation simulation) {
        views.watch(simulation);
    }

    @Override
    public void draw(World world, double seconds) {
        frontScreen.matchPlayed();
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
            stage.tickSteps.begin();
        }
        return loading;
    }

    @Override
    public void drawFrontScreen(double seconds) {
        endMatch();
        stage.options.quitOnEscape = false;
        beginFrameWithoutTicks(seconds);
        frontScreen.show(views.matches());
        stage.endFrame();
    }

    @Override
    public void drawJoining(double seconds) {
        beginFrameWithoutTicks(seconds);
        if (menu != null) {
            frontScreen.show(views.matches());
        } else {
            Vec2 middle = stage.cameraState.screenSize().times(0.5f);
            Canvas canvas = stage.canvas.useScreen();
            canvas.text(
                    stage.cameraState.contrastColor(),
                    MenuTexts.describe(stage.texts, views.matches().phase()),
                    middle.x(),
                    middle.y(),
                    STATUS_SIZE,
                    Align.CENTER);
            stage.writer.resetAfter("The status");
        }
        stage.endFrame();
    }

    private void inspect(MatchControls playing, Simulation simulation) {
        if (stage.frameInput.justPressed(Key.F3) && views.hasInspector()) {
            toggleInspector(playing);
        }
        if (inspector != null && inspector.isOpen()) {
            stage.beginPass();
            inspector.show(
                    simulation,
                    views,
                    stage.time,
                    stage.cameraState.screenSize().y());
        }
    }

    private void toggleInspector(MatchControls playing) {
        if (inspector == null) {
            inspector = InspectorFactory.installed()
                    .map(factory -> factory.create(stage.ui, playing))
                    .orElse(null);
        }
        if (inspector != null) {
            inspector.toggle();
            stage.uiInput.inspecting = inspector.isOpen();
        }
    }

    private void endMatch() {
        views.leaveUnshownWorlds();
        match = null;
        menu = null;
        views.menus().open = false;
        inspector = null;
        stage.uiInput.inspecting = false;
    }

    /** The first tick must not see presses from long before it. */
    private void beginFrameWithoutTicks(double seconds) {
        stage.beginFrame(viewport(), seconds);
        stage.tickSteps.begin();
    }
}
