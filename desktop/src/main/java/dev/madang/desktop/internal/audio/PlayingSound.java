package dev.madang.desktop.internal.audio;

import dev.madang.assets.Asset;
import dev.madang.desktop.Playback;
import dev.madang.desktop.VolumeGroup;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.World;
import org.jspecify.annotations.Nullable;

/** What a game has asked of one {@link Playback}. The end of each frame hands it to the voice. Main thread only. */
public final class PlayingSound {
    /** Long enough that a sound seems to end and not to break off, and short enough to take a wrong one back. */
    private static final float ORPHAN_FADE_SECONDS = 0.1f;

    private record Followed(Ref<Actor> actor, World world) {}

    public final Voice voice;

    /** Null unless it is music. */
    public final @Nullable Asset<SoundFile> music;

    public VolumeGroup group;
    public float volume = 1;
    public float pitch = 1;
    public float radius = 5;
    public boolean looping;
    public boolean ringsOut;
    public Fade fade = Fade.NONE;

    private @Nullable Vec3 position;
    private @Nullable Followed followed;
    private boolean sent;

    public PlayingSound(Voice voice, @Nullable Asset<SoundFile> music, VolumeGroup group) {
        this.voice = voice;
        this.music = music;
        this.group = group;
    }

    public void placeAt(Vec3 place) {
        position = place;
        followed = null;
    }

    public void follow(Actor actor) {
        position = actor.transform().worldPosition();
        followed = new Followed(Ref.to(actor), actor.world());
    }

    /** Hands this frame's settings to the mixer. */
    void send(SoundMixer mixer, SoundListener listener, VolumeGroup master) {
        if (followed != null) {
            track(followed.actor.get(followed.world));
        }
        float gain = volume * master.volume() * (group == master ? 1 : group.volume());
        Vec3 direction = null;
        if (position != null) {
            SoundListener.Heard heard = listener.hear(position, radius);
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

    private void track(@Nullable Actor actor) {
        if (actor != null) {
            position = actor.transform().worldPosition();
            return;
        }
        followed = null;
        if (ringsOut) {
            looping = false;
        } else {
            fade = new Fade(false, sent ? ORPHAN_FADE_SECONDS : 0);
        }
    }
}
