package dev.madang.desktop.internal.backend.sdl;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.*;
import static org.lwjgl.sdl.SDLInit.*;
import static org.lwjgl.sdl.SDLProperties.*;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.madang.UserError;
import dev.madang.app.internal.launch.Flags.Size;
import dev.madang.desktop.internal.backend.WindowSpec;
import dev.madang.desktop.internal.backend.lwjgl.Natives;
import java.nio.IntBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;

/** Starts SDL, and opens a window with an OpenGL 3.3 context. Each failure says how to mend it. */
final class SdlVideo {
    /** Leaves room for the window's frame. */
    private static final float MOST_OF_MONITOR = 0.9f;

    private SdlVideo() {}

    /** Loads the native libraries. Call it before any other use of SDL. */
    static void load() {
        try {
            Natives.prepare();
            Configuration.OPENGL_EXPLICIT_INIT.set(true);
            SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
            // Text fields draw the composition, and the system draws the candidates.
            SDL_SetHint(SDL_HINT_IME_IMPLEMENTED_UI, "composition");
        } catch (LinkageError e) {
            throw new UserError("Cannot load SDL (" + e.getMessage() + "); build the game on this kind of machine", e);
        }
    }

    static void start(boolean headless) {
        load();
        // Windows and macOS have no EGL for the offscreen driver, and can always open a hidden window.
        if (headless && Platform.get() == Platform.LINUX) {
            SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
        }
        if (!SDL_Init(SDL_INIT_VIDEO)) {
            throw noDisplay();
        }
    }

    /** Returns SDL's handle for a new window. */
    static long openWindow(WindowSpec spec) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        long window = spec.headless()
                ? SDL_CreateWindow(spec.title(), 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN)
                : openOnMonitor(spec, Monitors.find(spec.monitor(), spec.exactMonitor()));
        if (window == 0) {
            throw noOpenGl();
        }
        return window;
    }

    /** Makes a new context current, and returns SDL's handle for it. */
    static long openContext(long window) {
        long context = SDL_GL_CreateContext(window);
        if (context == 0) {
            throw noOpenGl();
        }
        // Only SDL knows whether the context came from GLX, EGL or another library.
        GL.create(name -> SDL_GL_GetProcAddress(name));
        if (!GL.createCapabilities().OpenGL33) {
            throw noOpenGl();
        }
        return context;
    }

    /** Gives an open window a spec's size, in the middle of a monitor or filling it. What the system refuses is left. */
    static void place(long window, WindowSpec spec, int monitor) {
        // Neither a full nor a maximised window can be moved or resized.
        if ((SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0) {
            SDL_SetWindowFullscreen(window, false);
            SDL_SyncWindow(window);
        }
        if ((SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) != 0) {
            SDL_RestoreWindow(window);
            SDL_SyncWindow(window);
        }
        Size size = sizeOn(monitor, spec);
        SDL_SetWindowSize(window, size.width(), size.height());
        SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED_DISPLAY(monitor), SDL_WINDOWPOS_CENTERED_DISPLAY(monitor));
        if (spec.fullscreen()) {
            // It fills the monitor that it is on by then.
            SDL_SyncWindow(window);
            SDL_SetWindowFullscreen(window, true);
        }
    }

    static boolean hasSize(long window, WindowSpec spec) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            SDL_GetWindowSize(window, width, height);
            return sizeOn(SDL_GetDisplayForWindow(window), spec).equals(new Size(width.get(0), height.get(0)));
        }
    }

    /** Also closes any window that is left. */
    static void stop() {
        SDL_Quit();
    }

    private static long openOnMonitor(WindowSpec spec, int monitor) {
        Size size = sizeOn(monitor, spec);
        long flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
        int properties = SDL_CreateProperties();
        SDL_SetStringProperty(properties, SDL_PROP_WINDOW_CREATE_TITLE_STRING, spec.title());
        SDL_SetNumberProperty(properties, SDL_PROP_WINDOW_CREATE_FLAGS_NUMBER, flags);
        SDL_SetBooleanProperty(properties, SDL_PROP_WINDOW_CREATE_FULLSCREEN_BOOLEAN, spec.fullscreen());
        SDL_SetNumberProperty(properties, SDL_PROP_WINDOW_CREATE_X_NUMBER, SDL_WINDOWPOS_CENTERED_DISPLAY(monitor));
        SDL_SetNumberProperty(properties, SDL_PROP_WINDOW_CREATE_Y_NUMBER, SDL_WINDOWPOS_CENTERED_DISPLAY(monitor));
        SDL_SetNumberProperty(properties, SDL_PROP_WINDOW_CREATE_WIDTH_NUMBER, size.width());
        SDL_SetNumberProperty(properties, SDL_PROP_WINDOW_CREATE_HEIGHT_NUMBER, size.height());
        long window = SDL_CreateWindowWithProperties(properties);
        SDL_DestroyProperties(properties);
        return window;
    }

    private static Size sizeOn(int monitor, WindowSpec spec) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_Rect bounds = SDL_Rect.calloc(stack);
            // With no window manager, as in a kiosk, nothing else would enlarge it.
            if (spec.fullscreen() && SDL_GetDisplayBounds(monitor, bounds)) {
                return new Size(bounds.w(), bounds.h());
            }
            // Windows and X11 measure windows in pixels, so on a dense monitor one has to be enlarged.
            SDL_GetDisplayUsableBounds(monitor, bounds);
            float room = Math.min((float) bounds.w() / spec.width(), (float) bounds.h() / spec.height());
            float wanted = spec.exactSize() ? 1 : SDL_GetDisplayContentScale(monitor);
            float scale = Math.max(1, Math.min(wanted, MOST_OF_MONITOR * room));
            Size size = new Size(Math.round(spec.width() * scale), Math.round(spec.height() * scale));
            // A size that was stored for a larger monitor would put the menus out of reach.
            return spec.exactSize() || room <= 0
                    ? size
                    : new Size(Math.min(size.width(), bounds.w()), Math.min(size.height(), bounds.h()));
        }
    }

    private static UserError noDisplay() {
        return new UserError("Cannot open the display (" + SDL_GetError() + "); "
                + (Platform.get() == Platform.MACOSX
                        ? "start Java with -XstartOnFirstThread"
                        : "check DISPLAY or WAYLAND_DISPLAY, or give --headless"));
    }

    private static UserError noOpenGl() {
        return new UserError("Cannot start OpenGL 3.3 (" + SDL_GetError() + "); "
                + (Platform.get() == Platform.LINUX
                        ? "install a driver, on Debian libgl1, libegl1 and libgl1-mesa-dri"
                        : "update the graphics driver"));
    }
}
