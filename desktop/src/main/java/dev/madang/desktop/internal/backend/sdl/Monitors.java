package dev.madang.desktop.internal.backend.sdl;

import static org.lwjgl.sdl.SDLStdinc.SDL_free;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.madang.UserError;
import dev.madang.desktop.settings.Monitor;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_DisplayMode;

/** Asks SDL about monitors, which it calls displays. */
final class Monitors {
    private static final float USUAL_REFRESH_RATE = 60;

    private Monitors() {}

    /** Returns SDL's id for a monitor's number, or for the primary one given null. */
    static int find(@Nullable Integer number, boolean exact) {
        if (number == null) {
            return SDL_GetPrimaryDisplay();
        }
        int[] ids = ids();
        if (exact && number >= ids.length) {
            throw new UserError("There is no monitor " + number + "; give --monitor one of: "
                    + IntStream.range(0, ids.length)
                            .mapToObj(i -> i + " (" + describe(ids[i]) + ")")
                            .collect(Collectors.joining(", ")));
        }
        return number < ids.length ? ids[number] : SDL_GetPrimaryDisplay();
    }

    static List<Monitor> all() {
        return Arrays.stream(ids()).mapToObj(Monitors::monitor).toList();
    }

    /** Returns frames per second, with a guess where the system does not say. */
    static float refreshRate(int id) {
        SDL_DisplayMode mode = SDL_GetCurrentDisplayMode(id);
        return mode != null && mode.refresh_rate() > 1 ? mode.refresh_rate() : USUAL_REFRESH_RATE;
    }

    private static Monitor monitor(int id) {
        SDL_DisplayMode mode = SDL_GetDesktopDisplayMode(id);
        float scale = Math.max(1, SDL_GetDisplayContentScale(id));
        return new Monitor(
                Objects.requireNonNullElse(SDL_GetDisplayName(id), ""),
                mode == null ? 0 : Math.round(mode.w() / scale),
                mode == null ? 0 : Math.round(mode.h() / scale),
                refreshRate(id));
    }

    private static int[] ids() {
        IntBuffer displays = SDL_GetDisplays();
        if (displays == null) {
            return new int[0];
        }
        int[] ids = new int[displays.remaining()];
        displays.get(0, ids);
        SDL_free(displays);
        return ids;
    }

    private static String describe(int id) {
        SDL_DisplayMode mode = SDL_GetCurrentDisplayMode(id);
        return SDL_GetDisplayName(id) + (mode == null ? "" : ", " + mode.w() + "x" + mode.h());
    }
}
