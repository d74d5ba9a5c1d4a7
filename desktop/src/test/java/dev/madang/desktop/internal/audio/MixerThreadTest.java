package dev.madang.desktop.internal.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.assets.Assets;
import dev.madang.desktop.Audio;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class MixerThreadTest {
    @Test
    @Timeout(60)
    void musicIsFedWithNoFrameAtAll() throws InterruptedException {
        Loopback loopback = new Loopback();
        MixerThread thread = MixerThread.start(loopback);
        Voice voice =
                new StreamVoice(SoundFile.READER.read(Assets.beside(Audio.class).file("tones.ogg")));
        voice.set(new VoiceSettings(1, 1, true, null, Fade.NONE));
        thread.mixer().add(voice);

        // Three times what is queued ahead.
        for (int tenthsHeard = 0; tenthsHeard < 30; ) {
            Thread.sleep(5);
            tenthsHeard += new Recording(loopback.render(Wav.RATE / 10)).left(440) > 0.4 ? 1 : 0;
        }
        assertThat(voice.hasEnded()).isFalse();
        thread.close();
        assertThat(voice.hasEnded()).isTrue();
    }
}
