package dev.madang.desktop.internal.backend.sdl;

import static org.lwjgl.sdl.SDLClipboard.*;
import static org.lwjgl.sdl.SDLMouse.SDL_SetWindowRelativeMouseMode;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.madang.app.internal.launch.Clock;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.backend.InputSink;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.Window;
import dev.madang.desktop.internal.backend.WindowSpec;
import dev.madang.desktop.internal.backend.lwjgl.LwjglGl;
import dev.madang.desktop.settings.Monitor;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;

/** An open window whose OpenGL context is current. A process has one at a time, on its main thread. */
public final class SdlWindow implements Window {
    private static final long UNSEEN = SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN | SDL_WINDOW_OCCLUDED;
    private static final double RATE_WITHOUT_VSYNC = 240;
    /** Enough to keep a networked game's input flowing. */
    private static final double RATE_UNSEEN = 60;
    /** Some drivers accept vsync and then do not wait. The cap for them is a little fast, to leave the rest alone. */
    private static final double VSYNC_HEADROOM = 1.1;

    private final long handle;
    private final long context;
    private final SdlEvents events;
    private final Gl gl = new LwjglGl();
    private final LiveResize liveResize = new LiveResize();
    private final FramePacer pacer = new FramePacer(Clock.SYSTEM);
    private WindowSpec spec;
    private boolean synced;
    private boolean shown;
    private boolean mouseCaptured;

    private SdlWindow(WindowSpec spec, long handle, long context) {
        this.spec = spec;
        this.handle = handle;
        this.context = context;
        events = new SdlEvents(handle, this::viewport);
        synced = setVsync(spec.vsync());
    }

    public static SdlWindow open(WindowSpec spec) {
        SdlVideo.start(spec.headless());
        try {
            long handle = SdlVideo.openWindow(spec);
            return new SdlWindow(spec, handle, SdlVideo.openContext(handle));
        } catch (RuntimeException e) {
            SdlVideo.stop();
            throw e;
        }
    }

    @Override
    public Gl gl() {
        return gl;
    }

    @Override
    public Viewport viewport() {
        if (spec.headless()) {
            return new Viewport(spec.width(), spec.height(), 1);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            SDL_GetWindowSizeInPixels(handle, width, height);
            float scale = SDL_GetWindowDisplayScale(handle);
            return new Viewport(Math.max(1, width.get(0)), Math.max(1, height.get(0)), scale > 0 ? scale : 1);
        }
    }

    @Override
    public void poll(InputSink sink, Runnable frame) {
        if (shown) {
            // Looking for gamepads can take a while, which the first frame should not wait for.
            events.gamepads.start();
        }
        if (sink.capturesMouse() != mouseCaptured) {
            mouseCaptured = !mouseCaptured;
            SDL_SetWindowRelativeMouseMode(handle, mouseCaptured);
        }
        liveResize.during(() -> events.dispatch(sink), frame);
    }

    @Override
    public void change(WindowSpec wanted, boolean resize) {
        if (spec.headless()) {
            return;
        }
        WindowSpec old = spec;
        spec = wanted;
        if (!wanted.title().equals(old.title())) {
            SDL_SetWindowTitle(handle, wanted.title());
        }
        if (wanted.vsync() != old.vsync()) {
            synced = setVsync(wanted.vsync());
        }
        if (!Objects.equals(wanted.monitor(), old.monitor())) {
            SdlVideo.place(handle, wanted, Monitors.find(wanted.monitor(), false));
        } else if (wanted.fullscreen() != old.fullscreen()
                || (resize && !wanted.fullscreen() && !SdlVideo.hasSize(handle, wanted))) {
            // The player may have dragged it to another monitor.
            SdlVideo.place(handle, wanted, SDL_GetDisplayForWindow(handle));
        }
    }

    @Override
    public List<Monitor> monitors() {
        return Monitors.all();
    }

    @Override
    public String clipboard() {
        return Objects.requireNonNullElse(SDL_GetClipboardText(), "");
    }

    @Override
    public void setClipboard(String text) {
        SDL_SetClipboardText(text);
    }

    @Override
    public void show(Runnable paint) {
        shown = true;
        if ((SDL_GetWindowFlags(handle) & UNSEEN) != 0) {
            pacer.await(RATE_UNSEEN);
            return;
        }
        paint.run();
        SDL_GL_SwapWindow(handle);
        float refreshRate = Monitors.refreshRate(SDL_GetDisplayForWindow(handle));
        pacer.await(
                synced
                        ? refreshRate * VSYNC_HEADROOM
                        : spec.vsync() ? refreshRate : Math.max(refreshRate, RATE_WITHOUT_VSYNC));
    }

    @Override
    public void close() {
        liveResize.close();
        events.close();
        GL.setCapabilities(null);
        GL.destroy();
        SDL_GL_DestroyContext(context);
        SDL_DestroyWindow(handle);
        SdlVideo.stop();
    }

    /** Returns whether frames now wait for the monitor. */
    private static boolean setVsync(boolean vsync) {
        return SDL_GL_SetSwapInterval(vsync ? 1 : 0) && vsync;
    }
}
