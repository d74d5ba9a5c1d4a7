package dev.madang.examples.arena;

import dev.madang.assets.Assets;
import dev.madang.desktop.Audio;
import dev.madang.desktop.Playback;
import dev.madang.desktop.Sound;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** The sound of each {@link Flare}, and the gong. */
final class Sounds {
    private final Map<Flare.Kind, Sound> all = new EnumMap<>(Flare.Kind.class);
    private final Sound gong;
    private final Audio audio;
    private int lastPhase;

    Sounds(Assets assets, Audio audio) {
        this.audio = audio;
        gong = Sound.load(assets.file("gong.wav"));
        for (Flare.Kind kind : Flare.Kind.values()) {
            all.put(kind, Sound.load(assets.file(fileOf(kind) + ".wav")));
        }
    }

    void play(Flare flare) {
        Playback playback = audio.play(Objects.requireNonNull(all.get(flare.kind)));
        // A hit is confirmed however far away it was.
        if (flare.kind != Flare.Kind.DAMAGE) {
            playback.setRadius(7)
                    .setPitch(0.94f + 0.02f * Math.floorMod(flare.id(), 7))
                    .follow(flare)
                    .ringOut();
        }
    }

    void beginMatch() {
        lastPhase = 0;
    }

    void announce(Round round) {
        int phase = round.over ? -round.number : round.number;
        if (phase != lastPhase) {
            audio.play(gong);
        }
        lastPhase = phase;
    }

    private static String fileOf(Flare.Kind kind) {
        return switch (kind) {
            case SHOT -> "rifle";
            case THROW -> "fireball";
            case ROCKET -> "rocket";
            case BLAST -> "blast";
            case STOMP -> "stun";
            case SHIELD -> "shield";
            case DASH -> "dash";
            case JUMP -> "jump";
            case HURT -> "hurt";
            case FALL -> "die";
            case PICKUP -> "pickup";
            case LEVEL -> "level";
            case DAMAGE -> "hit";
        };
    }
}
