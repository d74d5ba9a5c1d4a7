package dev.madang.desktop;

import dev.madang.desktop.internal.audio.Fade;
import dev.madang.desktop.internal.audio.PlayingSound;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;

/** One playing of a sound or of music. It need not be kept, and once it has ended its calls do nothing. Main thread only. */
public final class Playback {
    private static final float LOWEST_PITCH = 0.125f;
    private static final float HIGHEST_PITCH = 8;
    final PlayingSound sound;

    Playback(PlayingSound sound) {
        this.sound = sound;
    }

    /**
     * Multiplies the samples: 1 is as recorded, and 0.5 is 6 dB less.
     *
     * @throws IllegalArgumentException if it is negative or not finite
     */
    public Playback setVolume(float volume) {
        sound.volume = checked("A volume", volume);
        return this;
    }

    /** Changes speed and pitch together: 2 is an octave up. It is held between 1/8 and 8. */
    public Playback setPitch(float pitch) {
        sound.pitch = Math.max(LOWEST_PITCH, Math.min(checked("A pitch", pitch), HIGHEST_PITCH));
        return this;
    }

    /** Sets whether it starts again at its end. At first music does, and a sound does not. */
    public Playback setLooping(boolean looping) {
        sound.looping = looping;
        return this;
    }

    /** Moves it to another group, whose volume then applies in place of the first one's. */
    public Playback setGroup(VolumeGroup group) {
        sound.group = group;
        return this;
    }

    /** Puts it at a place in the world, where it follows no actor. */
    public Playback setPosition(Vec2 position) {
        return setPosition(position.withZ(0));
    }

    /**
     * Puts it at a place in the world, in metres, where it follows no actor. Without a place it is heard as recorded.
     */
    public Playback setPosition(Vec3 position) {
        sound.placeAt(position);
        return this;
    }

    /** In 3D, sets the metres within which it has its full volume: 5 at first. At twice that it has half. */
    public Playback setRadius(float metres) {
        sound.radius = checked("A radius", metres);
        return this;
    }

    /**
     * Keeps it at an actor, and fades it out in 0.1 s once the actor is gone. That is what takes back the sound of a
     * cosmetic message that was wrongly predicted.
     */
    public Playback follow(Actor actor) {
        sound.follow(actor);
        return this;
    }

    /** Lets it play to its end, where it is, once the actor that it follows is gone. A loop finishes its round. */
    public Playback ringOut() {
        sound.ringsOut = true;
        return this;
    }

    /** Rises from silence, if called in the frame that played it. Later, it takes back a {@link #fadeOut}. */
    public Playback fadeIn(float seconds) {
        sound.fade = new Fade(true, checked("A fade's length", seconds));
        return this;
    }

    /** Falls to silence, and then stops. */
    public void fadeOut(float seconds) {
        sound.fade = new Fade(false, checked("A fade's length", seconds));
    }

    /** Ends it now, without waiting for the frame's end. Use {@link #fadeOut} for a gentler end. */
    public void stop() {
        sound.voice.end();
    }

    /** Tells whether it has yet to end, be stopped, or lose its voice to louder sounds. */
    public boolean isPlaying() {
        return !sound.voice.hasEnded();
    }

    static float checked(String what, float value) {
        if (!Float.isFinite(value) || value < 0) {
            throw new IllegalArgumentException(what + " must be a finite number, 0 or more, and not " + value);
        }
        return value;
    }
}
