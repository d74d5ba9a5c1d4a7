package dev.madang.desktop.internal.backend.sdl;

import static org.lwjgl.sdl.SDLEvents.*;

import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_EventFilter;

/**
 * Keeps frames running while a window is dragged or resized. Windows and macOS do not return from pumping events until
 * that ends, and SDL calls event watchers in the meantime.
 */
final class LiveResize implements AutoCloseable {
    /** SDL puts this in an expose event that it sends from within such a wait. */
    private static final int LIVE = 1;

    private final Thread mainThread = Thread.currentThread();
    private final SDL_EventFilter watcher = SDL_EventFilter.create((userData, event) -> watch(SDL_Event.create(event)));
    private @Nullable Runnable frame;
    private @Nullable Throwable failure;

    LiveResize() {
        SDL_AddEventWatch(watcher, 0);
    }

    /** Runs {@code pump}, and {@code frame} as often as the system asks for one before that returns. */
    void during(Runnable pump, Runnable frame) {
        this.frame = frame;
        try {
            pump.run();
        } finally {
            this.frame = null;
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    @Override
    public void close() {
        SDL_RemoveEventWatch(watcher, 0);
        watcher.free();
    }

    private boolean watch(SDL_Event event) {
        boolean live =
                event.type() == SDL_EVENT_WINDOW_EXPOSED && event.window().data1() == LIVE;
        Runnable waiting = live && Thread.currentThread().equals(mainThread) ? frame : null;
        if (waiting != null) {
            // A frame may itself cause events, and must not start another.
            frame = null;
            try {
                waiting.run();
                frame = waiting;
            } catch (RuntimeException | Error e) {
                // It cannot pass through the native code that called this.
                failure = e;
            }
        }
        return true;
    }
}
