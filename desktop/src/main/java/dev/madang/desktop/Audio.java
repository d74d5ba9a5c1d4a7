package dev.madang.desktop;

import dev.madang.desktop.internal.audio.ClipVoice;
import dev.madang.desktop.internal.audio.Listener;
import dev.madang.desktop.internal.audio.Mixer;
import dev.madang.desktop.internal.audio.MixerThread;
import dev.madang.desktop.internal.backend.SoundOutput;
import dev.madang.desktop.internal.audio.StreamVoice;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plays sounds and music. What a frame asks for takes effect together at its end, so settings that follow {@link #play}
 * hold from the first sample. With no sound device all of it works as usual, unheard. Main thread only.
 */
public final class Audio {
    private final Map<String, VolumeGroup> groups = new HashMap<>();
    private final VolumeGroup master = group("master");
    private final List<Playback> playbacks = new ArrayList<>();
    private Mixer mixer;
    private boolean hasWindow;
    private @Nullable MixerThread thread;
    private @Nullable Listener listener3D;

    Audio() {
        this(SoundOutput.NONE);
    }

    /** Until {@link #open}, each {@link #update} steps the mixer by the frame's length. */
    Audio(SoundOutput output) {
        mixer = new Mixer(output);
    }

    /** Plays a sound once, in the {@link #effects} group. If it is still loading, this waits. */
    public Playback play(Sound sound) {
        return add(new Playback(new ClipVoice(sound.clip.get()), null, effects()));
    }

    /** Plays music in a loop, in the {@link #music} group, along with any that is playing. */
    public Playback play(Music music) {
        return add(new Playback(new StreamVoice(music.track.get()), music, music()).setLooping(true));
    }

    /**
     * Fades music in, and the other music of the {@link #music} group out. Music that is playing there already goes on
     * from where it is, so this may be called in every frame.
     */
    public Playback crossFade(Music next, float seconds) {
        Playback kept = null;
        for (Playback each : playbacks) {
            if (each.music != null && each.group == music() && each.isPlaying()) {
                if (kept == null && each.music.track == next.track) {
                    kept = each;
                } else {
                    each.fadeOut(seconds);
                }
            }
        }
        return (kept == null ? play(next) : kept).fadeIn(seconds);
    }

    /** Returns the group whose volume applies to everything. */
    public VolumeGroup master() {
        return master;
    }

    public VolumeGroup effects() {
        return group("effects");
    }

    public VolumeGroup music() {
        return group("music");
    }

    /** Returns a group of the game's own, such as "dialogue". One name always gives the same group. */
    public VolumeGroup group(String name) {
        return groups.computeIfAbsent(name, unused -> new VolumeGroup());
    }

    /** Lets it use the sound device, since there is a window. The first sound is what opens it. */
    void open() {
        hasWindow = true;
    }

    /** From now on, positions are heard from a place in 3D, and not from the 2D view. */
    void setListener(Vec3 position, Vec3 forward, Vec3 up) {
        listener3D = Listener.at(position, forward, up);
    }

    /** A world that is no longer shown keeps its actors, so what follows them would never end by itself. */
    void leave(World ended) {
        playbacks.forEach(each -> each.leave(ended));
    }

    /** Runs at the end of each frame, with the middle of the 2D view and its width. */
    void update(double seconds, Vec2 viewCenter, float viewWidth) {
        if (playbacks.isEmpty()) {
            return;
        }
        if (hasWindow && thread == null) {
            thread = MixerThread.onSpeakers();
            mixer = thread.mixer();
        }
        Listener listener = listener3D != null ? listener3D : Listener.ofView(viewCenter, viewWidth);
        for (Playback each : playbacks) {
            each.send(mixer, listener, master);
        }
        if (thread == null) {
            mixer.step(seconds);
        } else {
            thread.wake();
        }
        playbacks.removeIf(each -> !each.isPlaying());
    }

    void close() {
        playbacks.forEach(Playback::stop);
        playbacks.clear();
        hasWindow = false;
        if (thread == null) {
            mixer.close();
        } else {
            thread.close();
            thread = null;
        }
        mixer = new Mixer(SoundOutput.NONE);
    }

    private Playback add(Playback playback) {
        playbacks.add(playback);
        return playback;
    }
}
