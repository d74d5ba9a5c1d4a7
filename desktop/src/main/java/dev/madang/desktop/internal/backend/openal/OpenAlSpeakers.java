package dev.madang.desktop.internal.backend.openal;

import static org.lwjgl.openal.ALC10.alcGetString;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.ALC11.ALC_ALL_DEVICES_SPECIFIER;
import static org.lwjgl.sdl.SDLStdinc.SDL_setenv_unsafe;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import dev.madang.desktop.internal.backend.SoundOutput;
import dev.madang.desktop.internal.backend.lwjgl.Natives;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;

/** The system's default sound device. */
public final class OpenAlSpeakers implements SoundOutput {
    /** A player who sets this wants to see what the drivers say. */
    private static final String LOG_LEVEL = "ALSOFT_LOGLEVEL";

    private @Nullable String opened;
    private boolean warned;

    /** Call it on the main thread: that is the one on which SDL and the graphics driver read the environment. */
    public OpenAlSpeakers() {
        Natives.prepare();
        if (System.getenv(LOG_LEVEL) == null) {
            SDL_setenv_unsafe(LOG_LEVEL, "0", 0);
            if (Platform.get() == Platform.LINUX) {
                quietAlsa();
            }
        }
    }

    @Override
    public @Nullable OpenAlDevice open() {
        OpenAlDevice device = null;
        String problem = "No sound device";
        try {
            opened = defaultName();
            device = OpenAlDevice.of(alcOpenDevice((CharSequence) null));
        } catch (LinkageError e) {
            problem = "OpenAL cannot be loaded (" + e + ")";
        }
        if (device == null && !warned) {
            warned = true;
            System.getLogger("dev.madang.audio").log(System.Logger.Level.WARNING, problem + "; the game runs silently");
        }
        return device;
    }

    @Override
    public boolean defaultHasChanged() {
        return !Objects.equals(opened, defaultName());
    }

    /** Asking for the list has OpenAL Soft look again, and it puts the default first. */
    private static @Nullable String defaultName() {
        return alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER);
    }

    /**
     * ALSA prints its errors unless it has a handler. That takes variable arguments, which no Java callback can, so it
     * gets one of its own functions that takes none and does nothing.
     */
    private static void quietAlsa() {
        long alsa = dlopen("libasound.so.2", RTLD_LAZY);
        if (alsa != NULL) {
            JNI.invokePI(dlsym(alsa, "snd_asoundlib_version"), dlsym(alsa, "snd_lib_error_set_handler"));
        }
    }
}
