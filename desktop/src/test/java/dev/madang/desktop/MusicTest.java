package dev.madang.desktop;

import static dev.madang.desktop.AudioFixture.music;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.assets.Assets;
import dev.madang.desktop.internal.audio.Recording;
import dev.madang.desktop.internal.audio.Wav;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class MusicTest {
    private static final Offset<Double> CLOSE = within(0.015);

    @RegisterExtension
    final AudioFixture fixture = new AudioFixture();

    private final Audio audio = fixture.audio;

    @Test
    void aStreamHasNoBreakBetweenBuffersOrAtItsLoopPoint() {
        audio.play(music(1.3, 430, 430));
        Recording heard = fixture.record(3.1).between(0.1, 3.1);

        assertThat(heard.left(430)).isCloseTo(0.5, within(0.001));
        assertThat(heard.worstBreak(430)).isLessThan(0.001);
    }

    @Test
    void vorbisLoopsInPhase() {
        audio.play(Music.load(AudioFixture.TONES));
        Recording heard = fixture.record(3);

        // A few samples too many or too few in each round would shift the phase, and the rounds would cancel.
        assertThat(heard.right(1000)).isCloseTo(heard.between(0.1, 0.6).right(1000), within(0.005));
        for (double seam = 0.7; seam < 3; seam += 0.7) {
            assertThat(heard.between(seam - 0.005, seam + 0.005).right(1000)).isCloseTo(0.5, within(0.03));
        }
    }

    @Test
    void musicThatDoesNotLoopPlaysToItsLastSample() {
        Playback playback = audio.play(music(1.3, 400)).setLooping(false);
        Recording heard = fixture.record(1.4);

        assertThat(heard.between(1.29, 1.3).level(400)).isCloseTo(0.5, CLOSE);
        assertThat(heard.between(1.32, 1.4).peak()).isLessThan(0.001);
        assertThat(playback.isPlaying()).isFalse();
    }

    @Test
    void aStreamThatRanDryGoesOnWithoutRepeating() {
        Playback playback = audio.play(music(1.5, 400)).setLooping(false);
        fixture.record(0.1);
        fixture.device.render(2 * Wav.RATE);
        Recording heard = fixture.record(0.6);

        assertThat(heard.between(0.1, 0.5).level(400)).isCloseTo(0.5, CLOSE);
        assertThat(playback.isPlaying()).isFalse();
    }

    @Test
    void fadesAreSmoothAndAFadeOutStops() {
        Playback playback = audio.play(music(1, 400)).fadeIn(1);
        Recording rise = fixture.record(1.1);
        assertThat(rise.between(0, 0.01).peak()).isLessThan(0.01);
        assertThat(rise.between(0.49, 0.53).level(400)).isCloseTo(0.354, CLOSE);
        assertThat(rise.between(1, 1.1).level(400)).isCloseTo(0.5, CLOSE);
        assertThat(rise.worstBreak(400)).isLessThan(0.001);

        playback.fadeOut(0.5f);
        Recording fall = fixture.record(0.6);
        assertThat(fall.between(0.23, 0.27).level(400)).isCloseTo(0.354, CLOSE);
        assertThat(fall.between(0.52, 0.6).peak()).isLessThan(0.001);
        assertThat(playback.isPlaying()).isFalse();
    }

    @Test
    void aCrossFadeKeepsItsPowerAndMayBeAskedForAgain() {
        Playback old = audio.play(music(1, 400));
        audio.play(music(1, 900)).setGroup(audio.group("wind")).setVolume(0.2f);
        fixture.record(0.1);
        Music battle = music(1, 600);
        Playback next = audio.crossFade(battle, 1);
        for (int tenth = 0; tenth < 11; tenth++) {
            Recording heard = fixture.record(0.1);
            assertThat(Math.hypot(heard.level(400), heard.level(600))).isCloseTo(0.5, CLOSE);
            assertThat(audio.crossFade(battle, 1)).isSameAs(next);
        }
        Recording after = fixture.settled();

        assertThat(after.level(600)).isCloseTo(0.5, CLOSE);
        assertThat(after.level(900)).isCloseTo(0.1, CLOSE);
        assertThat(old.isPlaying()).isFalse();
    }

    @Test
    void aChangedFileIsHeardAtTheNextRoundAndADamagedOneEndsTheMusic(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("theme.wav"), Wav.tone(0.5, 400));
        Playback playback = audio.play(Music.load(Assets.in(folder).file("theme.wav")));
        fixture.record(0.1);
        Files.write(file, Wav.tone(0.5, 600));
        assertThat(fixture.record(1.6).between(1.5, 1.6).level(600)).isCloseTo(0.5, CLOSE);

        Files.writeString(file, "RIFF");
        fixture.record(1.6);
        assertThat(playback.isPlaying()).isFalse();
    }
}
