package dev.madang.examples.platformer;

import dev.madang.assets.Assets;
import dev.madang.desktop.Audio;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Particles;
import dev.madang.desktop.Sound;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** The sound and the particles of each {@link Puff}. */
final class Flourishes {
    private record Flourish(Sound sound, Particles particles, int count) {}

    private final Map<Puff.Kind, Flourish> all = new EnumMap<>(Puff.Kind.class);
    private final Assets assets;

    Flourishes(Assets assets) {
        this.assets = assets;
        add(Puff.Kind.JUMP, "jump.wav", 0xF3EBD8, 5, 2);
        add(Puff.Kind.PICK, "pick.wav", 0xFFB03A, 10, 6);
        add(Puff.Kind.STOMP, "stomp.wav", 0xFFFFFF, 12, 5);
        add(Puff.Kind.BOUNCE, "bounce.wav", 0xFF8A80, 12, 6);
        add(Puff.Kind.HURT, "hurt.wav", 0xFFE066, 14, 7);
        add(Puff.Kind.SPLASH, "hurt.wav", 0xD6F1FF, 26, 11);
        add(Puff.Kind.LIGHT, "light.wav", 0xFFE9A0, 20, 8);
    }

    void play(Puff puff, Audio audio) {
        Flourish flourish = Objects.requireNonNull(all.get(puff.kind));
        Vec2 place = puff.transform().xy();
        audio.play(flourish.sound).setPosition(place);
        flourish.particles.emit(place.plus(Vec2.Y.times(puff.kind == Puff.Kind.JUMP ? 0 : 0.7f)), flourish.count);
    }

    void draw(Canvas canvas, float seconds) {
        all.values().forEach(flourish -> flourish.particles.update(canvas, seconds));
    }

    private void add(Puff.Kind kind, String sound, int rgb, int count, float speed) {
        Particles particles = new Particles()
                .setColor(Color.hex(rgb), Color.hex(rgb))
                .setSize(0.28f, 0.04f)
                .setLife(0.25f, 0.55f)
                .setSpeed(speed / 3, speed)
                .setDirection(90, 150)
                .setGravity(new Vec2(0, -2 * speed));
        all.put(kind, new Flourish(Sound.load(assets.file(sound)), particles, count));
    }
}
