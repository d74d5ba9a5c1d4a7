package dev.madang.desktop.internal.backend.openal;

import static org.lwjgl.openal.AL10.AL_NONE;
import static org.lwjgl.openal.AL10.alDistanceModel;
import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.ALC_TRUE;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetInteger;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTDeferredUpdates.alDeferUpdatesSOFT;
import static org.lwjgl.openal.SOFTDeferredUpdates.alProcessUpdatesSOFT;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.madang.desktop.internal.backend.DriverCache;
import dev.madang.desktop.internal.backend.Samples;
import dev.madang.desktop.internal.backend.SoundDevice;
import dev.madang.desktop.internal.backend.SoundSource;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALCCapabilities;

/** An open OpenAL device, whose context is current on the thread that made it. */
public final class OpenAlDevice implements SoundDevice {
    private final long handle;
    private final long context;
    private final DriverCache<Samples, Integer> buffers =
            new DriverCache<>(OpenAlSource::upload, AL10::alDeleteBuffers);

    private OpenAlDevice(long handle, long context) {
        this.handle = handle;
        this.context = context;
    }

    /** Takes over what an {@code alc...OpenDevice} returned. Returns null if that failed, or cannot be used. */
    public static @Nullable OpenAlDevice of(long handle, int... attributes) {
        if (handle == NULL) {
            return null;
        }
        ALCCapabilities capabilities = ALC.createCapabilities(handle);
        // Many sounds at once are turned down instead of clipped, and headphones get no filter that colours them.
        int[] always = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, ALC_HRTF_SOFT, ALC_FALSE, 0};
        long context = alcCreateContext(
                handle,
                IntBuffer.allocate(attributes.length + always.length)
                        .put(attributes)
                        .put(always)
                        .array());
        if (context == NULL) {
            alcCloseDevice(handle);
            return null;
        }
        alcSetThreadContext(context);
        AL.createCapabilities(capabilities);
        // The mixer must know how loud each voice is, so distance is already in its gain.
        alDistanceModel(AL_NONE);
        return new OpenAlDevice(handle, context);
    }

    @Override
    public boolean isConnected() {
        return alcGetInteger(handle, ALC_CONNECTED) != ALC_FALSE;
    }

    @Override
    public void atOnce(Runnable changes) {
        buffers.sweep();
        alDeferUpdatesSOFT();
        changes.run();
        alProcessUpdatesSOFT();
    }

    @Override
    public SoundSource newSource() {
        return new OpenAlSource(buffers);
    }

    /** Its buffers go with it. */
    @Override
    public void close() {
        alcSetThreadContext(NULL);
        alcDestroyContext(context);
        alcCloseDevice(handle);
    }
}
