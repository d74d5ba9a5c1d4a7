package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.openal.AL10.AL_NO_ERROR;
import static org.lwjgl.openal.AL10.alGetError;

import dev.madang.assets.AssetFile;
import dev.madang.assets.Assets;
import dev.madang.desktop.internal.audio.Loopback;
import dev.madang.desktop.internal.audio.Recording;
import dev.madang.desktop.internal.audio.SoundSystem;
import dev.madang.desktop.internal.audio.Wav;
import dev.madang.math.Vec2;
import java.nio.FloatBuffer;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Runs frames of 10 ms on a loopback device, with a view 20 wide. */
final class AudioFixture implements AfterEachCallback {
    /** 0.7 s: sines of amplitude 0.5, 440 Hz on the left and 1,000 Hz on the right. */
    static final AssetFile TONES = Assets.beside(AudioFixture.class).file("tones.ogg");

    final Loopback device = new Loopback();
    final SoundSystem system = new SoundSystem(device);
    final Audio audio = new Audio(system);
    Vec2 viewCenter = Vec2.ZERO;

    static Sound sound(double seconds, double... hertz) {
        return Sound.load(TONES.embed("tone", Wav.tone(seconds, hertz)));
    }

    static Music music(double seconds, double... hertz) {
        return Music.load(TONES.embed("tone", Wav.tone(seconds, hertz)));
    }

    Recording record(double seconds) {
        FloatBuffer samples = FloatBuffer.allocate(2 * (int) Math.round(seconds * Wav.RATE));
        while (samples.hasRemaining()) {
            system.update(0.01, audio.master(), viewCenter, 20);
            if (device.pluggedIn && device.timesOpened > 0) {
                assertThat(alGetError()).isEqualTo(AL_NO_ERROR);
            }
            samples.put(device.render(Wav.RATE / 100));
        }
        return new Recording(samples.array());
    }

    /** Records 0.1 s, once a change has had time to settle. */
    Recording settled() {
        return record(0.12).between(0.02, 0.12);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        system.close();
    }
}
