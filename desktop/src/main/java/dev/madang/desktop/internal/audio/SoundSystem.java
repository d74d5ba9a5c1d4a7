package dev.madang.desktop.internal.audio;

import dev.madang.desktop.VolumeGroup;
import dev.madang.desktop.internal.backend.SoundOutput;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sounds that are playing, where they are heard from, and the mixer that they go to. Main thread only. */
public final class SoundSystem {
    private final List<PlayingSound> playing = new ArrayList<>();
    private SoundMixer mixer;
    private boolean hasWindow;
    private @Nullable MixerThread thread;
    private @Nullable SoundListener listener3D;

    /** Until {@link #open}, each {@link #update} steps a mixer on this output by the frame's length. */
    public SoundSystem(SoundOutput output) {
        mixer = new SoundMixer(output);
    }

    public void add(PlayingSound sound) {
        playing.add(sound);
    }

    /** Lets it use the sound device, since there is a window. The first sound is what opens it. */
    public void open() {
        hasWindow = true;
    }

    /** From now on, positions are heard from a place in 3D, and not from the 2D view. */
    public void setListener(Vec3 position, Vec3 forward, Vec3 up) {
        listener3D = SoundListener.at(position, forward, up);
    }

    /** A world that is no longer shown keeps its actors, so what follows them would never end by itself. */
    public void leave(World ended) {
        playing.forEach(each -> each.leave(ended));
    }

    /** Runs at the end of each frame, with the middle of the 2D view and its width. */
    public void update(double seconds, VolumeGroup master, Vec2 viewCenter, float viewWidth) {
        if (playing.isEmpty()) {
            return;
        }
        if (hasWindow && thread == null) {
            thread = MixerThread.onSpeakers();
            mixer = thread.mixer();
        }
        SoundListener listener = listener3D != null ? listener3D : SoundListener.ofView(viewCenter, viewWidth);
        for (PlayingSound each : playing) {
            each.send(mixer, listener, master);
        }
        if (thread == null) {
            mixer.step(seconds);
        } else {
            thread.wake();
        }
        playing.removeIf(each -> each.voice.hasEnded());
    }

    public void close() {
        playing.forEach(each -> each.voice.end());
        playing.clear();
        hasWindow = false;
        if (thread == null) {
            mixer.close();
        } else {
            thread.close();
            thread = null;
        }
        mixer = new SoundMixer(SoundOutput.NONE);
    }
}
