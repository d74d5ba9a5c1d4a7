package dev.madang.app;

import dev.madang.app.internal.launch.Frontend;
import dev.madang.app.internal.launch.MatchControls;
import java.nio.file.Path;

/** A window with nothing to load and no screens of its own. */
abstract class StubScreen implements Frontend {
    @Override
    public void begin(MatchControls match) {}

    @Override
    public boolean drawLoading() {
        return false;
    }

    @Override
    public void drawFrontScreen(double seconds) {}

    @Override
    public void drawJoining(double seconds) {}

    @Override
    public void screenshot(Path file) {}

    @Override
    public void close() {}
}
