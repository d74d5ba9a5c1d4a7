package dev.madang.desktop;

import dev.madang.desktop.internal.audio.Fade;
import dev.madang.desktop.internal.audio.Listener;
import dev.madang.desktop.internal.audio.VoiceSettings;
import dev.madang.desktop.internal.audio.Mixer;
import dev.madang.desktop.internal.audio.Voice;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.World;
import org.jspecify.annotations.Nullable;

/** One playing of a sound or of music. It need not be kept, and once it has ended its calls do nothing. Main thread only. */
public final class Playback {
    private static final float LOWEST_PITCH = 0.125f;
    private static final float HIGHEST_PITCH = 8;
    /** Long enough that a sound seems to end and not to break off, and short enough to take a wrong one back. */
    private static final float ORPHAN_FADE_SECONDS = 0.1f;

    private record Followed(Ref<Actor> actor, World world) {}

    final @Nullable Music music;
    VolumeGroup group;

    private final Voice voice;
    private float volume = 1;
    private float pitch = 1;
    private float radius = 5;
    private boolean looping;
    private boolean ringsOut;
    private Fade fade = Fade.NONE;
    private @Nullable Vec3 position;
    private @Nullable Followed followed;
    private boolean sent;

    Playback(Voice voice, @Nullable Music music, VolumeGroup group) {
        this.voice = voice;
        this.music = music;
        this.group = group;
    }

    /** Multiplies the samples: 1 is as recorded, and 0.5 is 6 dB less. */
    public Playback setVolume(float volume) {
        this.volume = checked("A volume", volume);
        return this;
    }

    /** Changes speed and pitch together: 2 is an octave up. It is held between 1/8 and 8. */
    public Playback setPitch(float pitch) {
        this.pitch = Math.max(LOWEST_PITCH, Math.min(checked("A pitch", pitch), HIGHEST_PITCH));
        return this;
    }

    public Playback setLooping(boolean looping) {
        this.looping = looping;
        return this;
    }

    public Playback setGroup(VolumeGroup group) {
        this.group = group;
        return this;
    }

    /** Puts it at a place in the world, where it follows no actor. */
    public Playback setPosition(Vec2 position) {
        return setPosition(position.withZ(0));
    }

    public Playback setPosition(Vec3 position) {
        this.position = position;
        followed = null;
        return this;
    }

    /** In 3D, sets the metres within which it has its full volume: 5 at first. At twice that it has half. */
    public Playback setRadius(float metres) {
        radius = checked("A radius", metres);
        return this;
    }

    /**
     * Keeps it at an actor, and fades it out in 0.1 s once the actor is gone. That is what takes back the sound of a
     * cosmetic message that was wrongly predicted.
     */
    public Playback follow(Actor actor) {
        position = actor.transform().worldPosition();
        followed = new Followed(Ref.to(actor), actor.world());
        return this;
    }

    /** Lets it play to its end, where it is, once the actor that it follows is gone. A loop finishes its round. */
    public Playback ringOut() {
        ringsOut = true;
        return this;
    }

    /** Rises from silence, if called in the frame that played it. Later, it takes back a {@link #fadeOut}. */
    public Playback fadeIn(float seconds) {
        fade = new Fade(true, checked("A fade's length", seconds));
        return this;
    }

    /** Falls to silence, and then stops. */
    public void fadeOut(float seconds) {
        fade = new Fade(false, checked("A fade's length", seconds));
    }

    public void stop() {
        voice.end();
    }

    /** Tells whether it has yet to end, be stopped, or lose its voice to louder sounds. */
    public boolean isPlaying() {
        return !voice.hasEnded();
    }

    /** Hands this frame's settings to the mixer. */
    void send(Mixer mixer, Listener listener, VolumeGroup master) {
        if (followed != null) {
            track(followed.actor.get(followed.world));
        }
        float gain = volume * master.volume() * (group == master ? 1 : group.volume());
        Vec3 direction = null;
        if (position != null) {
            Listener.Heard heard = listener.hear(position, radius);
            // A position that is not a number is nowhere to be heard.
            boolean audible = heard.gain() > 0;
            gain = audible ? gain * heard.gain() : 0;
            direction = audible ? heard.direction() : Vec3.ZERO;
        }
        voice.set(new VoiceSettings(gain, pitch, looping, direction, fade));
        if (!sent) {
            sent = true;
            mixer.add(voice);
        }
    }

    /** Takes an actor that it follows in a world as gone. */
    void leave(World ended) {
        if (followed != null && followed.world == ended) {
            track(null);
        }
    }

    static float checked(String what, float value) {
        if (!Float.isFinite(value) || value < 0) {
            throw new IllegalArgumentException(what + " must be a finite number, 0 or more, and not " + value);
        }
        return value;
    }

    private void track(@Nullable Actor actor) {
        if (actor != null) {
            position = actor.transform().worldPosition();
            return;
        }
        followed = null;
        if (ringsOut) {
            looping = false;
        } else {
            fadeOut(sent ? ORPHAN_FADE_SECONDS : 0);
        }
    }
}
