package dev.madang.desktop;

import dev.madang.app.host.Frontend;
import dev.madang.app.host.ReplayControls;
import dev.madang.desktop.window.WindowSpec;
import dev.madang.math.Vec2;
import dev.madang.world.Controller;
import dev.madang.world.World;
import org.jspecify.annotations.Nullable;

/** A game's views in their window, as the loop sees them. */
final class ViewsFrontend extends StageDisplay implements Frontend {
    private static final float STATUS_SIZE = 24;

    private final GameViews views;
    private @Nullable ReplayBar replayBar;

    ViewsFrontend(GameViews views, WindowSpec spec) {
        super(views.stage, spec);
        this.views = views;
    }

    @Override
    public Controller controller() {
        return views::inputForTick;
    }

    @Override
    public void draw(World world, double seconds) {
        Stage stage = views.stage;
        stage.beginFrame(viewport(), seconds);
        views.draw(world);
        if (replayBar != null) {
            replayBar.update(stage);
        }
        stage.endFrame();
    }

    @Override
    public void showReplayControls(ReplayControls controls) {
        replayBar = new ReplayBar(controls);
    }

    @Override
    public void drawStatus(String status) {
        Stage stage = views.stage;
        stage.beginFrame(viewport(), 0);
        // There are no ticks yet, and the first must not see presses from long before it.
        stage.tickInput.beginStep();
        Vec2 middle = stage.camera.screenSize().times(0.5f);
        stage.canvas.useScreen().text(stage.camera.ink(), status, middle.x(), middle.y(), STATUS_SIZE, Align.CENTER);
        stage.canvas.resetAfter("drawStatus");
    }
}
