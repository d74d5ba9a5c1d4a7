package dev.madang.desktop;

import dev.madang.desktop.internal.audio.ClipVoice;
import dev.madang.desktop.internal.audio.PlayingSound;
import dev.madang.desktop.internal.audio.SoundSystem;
import dev.madang.desktop.internal.audio.StreamVoice;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Plays sounds and music. What a frame asks for takes effect together at its end, so settings that follow {@link #play}
 * hold from the first sample. With no sound device all of it works as usual, unheard. Main thread only.
 *
 * <pre>{@code
 * private final Sound thud = Sound.load(asset("tones.ogg"));
 * // ...
 * audio().play(thud).setVolume(0.8f).setPosition(position);
 * }</pre>
 */
public final class Audio {
    private final Map<String, VolumeGroup> groups = new LinkedHashMap<>();
    private List<String> groupNames = List.of();
    private final VolumeGroup master = group("master");
    private final SoundSystem system;

    private final List<Playback> musicPlaybacks = new ArrayList<>();

    Audio(SoundSystem system) {
        this.system = system;
        music();
        effects();
    }

    /** Plays a sound once, in the {@link #effects} group. If it is still loading, this waits. */
    public Playback play(Sound sound) {
        return start(new PlayingSound(new ClipVoice(sound.clip.get()), null, effects()));
    }

    /** Plays music in a loop, in the {@link #music} group, along with any that is playing. */
    public Playback play(Music music) {
        PlayingSound sound = new PlayingSound(new StreamVoice(music.track.get()), music.track, music());
        Playback playback = start(sound).setLooping(true);
        musicPlaybacks.removeIf(each -> !each.isPlaying());
        musicPlaybacks.add(playback);
        return playback;
    }

    /**
     * Fades music in, and the other music of the {@link #music} group out. Music that is playing there already goes on
     * from where it is, so this may be called in every frame.
     */
    public Playback crossFade(Music next, float seconds) {
        Playback kept = null;
        for (Playback each : musicPlaybacks) {
            if (each.sound.group == music() && each.isPlaying()) {
                if (kept == null && each.sound.music == next.track) {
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

    /** Returns the group that each {@link Sound} starts in. */
    public VolumeGroup effects() {
        return group("effects");
    }

    /** Returns the group that each {@link Music} starts in. */
    public VolumeGroup music() {
        return group("music");
    }

    /** Returns a group of the game's own, such as "dialogue". One name always gives the same group. */
    public VolumeGroup group(String name) {
        VolumeGroup group = groups.computeIfAbsent(name, unused -> new VolumeGroup());
        if (groupNames.size() < groups.size()) {
            groupNames = List.copyOf(groups.keySet());
        }
        return group;
    }

    /** Returns "master", "music", "effects", and then the names that {@link #group} has been given. */
    public List<String> groupNames() {
        return groupNames;
    }

    private Playback start(PlayingSound sound) {
        system.add(sound);
        return new Playback(sound);
    }
}
