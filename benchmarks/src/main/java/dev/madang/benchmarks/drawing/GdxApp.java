package dev.madang.benchmarks.drawing;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import java.util.zip.Deflater;

/** What the libGDX sides share: no sound, no vsync, and no cap on frames. */
abstract class GdxApp extends ApplicationAdapter {
    final void run(int width, int height) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(width, height);
        configuration.setBackBufferConfig(8, 8, 8, 8, 24, 0, 0);
        configuration.disableAudio(true);
        configuration.useVsync(false);
        configuration.setForegroundFPS(0);
        new Lwjgl3Application(this, configuration);
    }

    static void exitWithScreenshot(String file) {
        Pixmap frame = Pixmap.createFromFrameBuffer(0, 0, Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        PixmapIO.writePNG(Gdx.files.absolute(file), frame, Deflater.BEST_SPEED, true);
        Gdx.app.exit();
    }
}
