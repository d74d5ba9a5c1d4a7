package dev.madang.desktop;

import static dev.madang.desktop.AudioFixture.sound;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.assets.Assets;
import dev.madang.desktop.internal.audio.Recording;
import dev.madang.desktop.internal.audio.SoundSystem;
import dev.madang.desktop.internal.audio.Wav;
import dev.madang.desktop.internal.backend.SoundOutput;
import dev.madang.math.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SoundTest {
    private static final Offset<Double> CLOSE = within(0.01);

    @RegisterExtension
    final AudioFixture fixture = new AudioFixture();

    private final Audio audio = fixture.audio;

    @Test
    void aToneHasItsFrequencyLevelAndLength() {
        Playback playback = audio.play(sound(0.2, 440));
        Recording heard = fixture.record(0.3);

        assertThat(heard.between(0, 0.2).level(440)).isCloseTo(0.5, CLOSE);
        assertThat(heard.left(440)).isCloseTo(heard.right(440), within(0.001));
        assertThat(heard.between(0, 0.2).level(450)).isLessThan(0.01);
        assertThat(heard.between(0.22, 0.3).peak()).isLessThan(0.001);
        assertThat(playback.isPlaying()).isFalse();
    }

    @Test
    void aStereoFileKeepsItsSides() {
        audio.play(Sound.load(AudioFixture.TONES));
        Recording heard = fixture.settled();

        assertThat(heard.left(440)).isCloseTo(0.5, within(0.03));
        assertThat(heard.right(1000)).isCloseTo(0.5, within(0.03));
        assertThat(heard.left(1000) + heard.right(440)).isLessThan(0.02);
    }

    @Test
    void settingsHoldFromTheFirstSample() {
        audio.play(sound(1, 2000, 2000)).setVolume(0.1f).setPitch(2);
        Recording heard = fixture.record(0.02);

        assertThat(heard.peak()).isCloseTo(0.05, within(0.003));
        assertThat(heard.between(0.002, 0.003).left(4000)).isCloseTo(0.05, within(0.003));
    }

    @Test
    void aSoundStoppedInItsFirstFrameIsNeverHeard() {
        audio.play(sound(1, 440)).stop();

        assertThat(fixture.record(0.05).peak()).isZero();
    }

    @Test
    void aLoopIsSeamlessUntilItIsLetGo() {
        Playback playback = audio.play(sound(0.1, 440)).setLooping(true);
        Recording heard = fixture.record(0.55).between(0.01, 0.51);
        assertThat(heard.level(440)).isCloseTo(0.5, CLOSE);
        assertThat(heard.worstBreak(440)).isLessThan(0.001);

        playback.setLooping(false);
        fixture.record(0.1);
        assertThat(playback.isPlaying()).isFalse();
    }

    @Test
    void groupsMultiplyAndReachWhatIsPlaying() {
        audio.play(sound(1, 400)).setVolume(0.5f);
        audio.play(sound(1, 600)).setGroup(audio.group("dialogue"));
        audio.play(AudioFixture.music(1, 800));
        fixture.record(0.05);
        audio.master().setVolume(0.5f);
        audio.effects().setVolume(0.8f);
        audio.group("dialogue").setVolume(0);
        audio.music().setVolume(0.6f);
        Recording heard = fixture.settled();

        assertThat(heard.level(400)).isCloseTo(0.1, CLOSE);
        assertThat(heard.level(600)).isLessThan(0.001);
        assertThat(heard.level(800)).isCloseTo(0.15, CLOSE);
    }

    @Test
    void manySoundsAtOnceAreNotClipped() {
        crowd(20, 1).forEach(each -> each.setVolume(1));

        assertThat(fixture.record(0.2).peak()).isBetween(0.5, 1.01);
    }

    @Test
    void theQuietestSoundLosesItsVoiceAndThenTheOldest() {
        Playback music = audio.play(AudioFixture.music(1, 200)).setVolume(0.001f);
        Playback oldest = audio.play(sound(1, 400)).setVolume(0.02f);
        fixture.record(0.1);
        Playback quietest = audio.play(sound(1, 600)).setVolume(0.01f);
        List<Playback> crowd = crowd(61, 1);
        assertThat(fixture.settled().level(600)).isCloseTo(0.005, within(0.0005));

        audio.play(sound(1, 800)).setVolume(0.02f);
        Recording heard = fixture.settled();
        assertThat(heard.level(600)).isLessThan(0.0005);
        assertThat(heard.level(800)).isCloseTo(0.01, within(0.0005));
        assertThat(quietest.isPlaying()).isFalse();
        assertThat(oldest.isPlaying()).isTrue();

        crowd(1, 1);
        assertThat(fixture.settled().level(400)).isLessThan(0.0005);
        assertThat(crowd).allMatch(Playback::isPlaying);
        assertThat(music.isPlaying()).isTrue();
    }

    @Test
    void aLoopThatLosesItsVoiceComesBack() {
        audio.play(sound(0.1, 400)).setVolume(0.004f).setLooping(true);
        fixture.record(0.05);
        crowd(64, 0.2);
        assertThat(fixture.settled().level(400)).isLessThan(0.0002);

        fixture.record(0.1);
        assertThat(fixture.settled().level(400)).isCloseTo(0.002, within(0.0002));
    }

    @Test
    void loopsStartedWithoutEndAreBounded() {
        List<Playback> loops = crowd(1500, 0.1);
        loops.forEach(each -> each.setLooping(true));
        fixture.record(0.01);

        assertThat(loops.stream().filter(Playback::isPlaying)).hasSize(1024);
    }

    @Test
    void loopsAndMusicOutliveAnUnpluggedDevice() {
        audio.play(sound(0.1, 400)).setLooping(true);
        audio.play(AudioFixture.music(3, 600));
        Playback brief = audio.play(sound(0.5, 800));
        fixture.record(0.1);
        fixture.device.pluggedIn = false;
        fixture.record(1);
        assertThat(brief.isPlaying()).isFalse();

        fixture.device.pluggedIn = true;
        for (int frame = 0; frame < 110; frame++) {
            fixture.system.update(0.01, audio.master(), Vec2.ZERO, 20);
        }
        Recording heard = fixture.settled();
        assertThat(heard.level(400)).isCloseTo(0.5, CLOSE);
        assertThat(heard.level(600)).isCloseTo(0.5, CLOSE);
        assertThat(heard.level(800)).isLessThan(0.01);
    }

    @Test
    void aSoundGoesOnFromWhereItWasOnANewDefaultDevice() {
        audio.play(sound(2.5, 400));
        fixture.record(0.1);
        fixture.device.defaultChanged = true;
        Recording heard = fixture.record(2.6);

        assertThat(fixture.device.timesOpened).isEqualTo(2);
        assertThat(heard.between(2.2, 2.3).level(400)).isCloseTo(0.5, CLOSE);
        assertThat(heard.between(2.45, 2.6).peak()).isLessThan(0.001);
    }

    @Test
    void onlyASoundOpensTheDevice() {
        Sound sound = sound(0.1, 440);
        fixture.record(0.1);
        assertThat(fixture.device.timesOpened).isZero();

        audio.play(sound);
        fixture.record(0.01);
        assertThat(fixture.device.timesOpened).isOne();
    }

    @Test
    void withNoWindowASoundStillTakesItsTime() {
        SoundSystem silent = new SoundSystem(SoundOutput.NONE);
        Audio headless = new Audio(silent);
        Playback playback = headless.play(sound(1, 440)).setPitch(2);
        silent.update(0, headless.master(), Vec2.ZERO, 20);
        silent.update(0.49, headless.master(), Vec2.ZERO, 20);
        assertThat(playback.isPlaying()).isTrue();

        silent.update(0.02, headless.master(), Vec2.ZERO, 20);
        assertThat(playback.isPlaying()).isFalse();
    }

    @Test
    void aChangedFileIsHeardAtTheNextPlayAndAReleasedOneToItsEnd(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("beep.wav"), Wav.tone(1, 400));
        Assets assets = Assets.in(folder);
        Sound sound = Sound.load(assets.file("beep.wav"));
        audio.play(sound);
        Files.write(folder.resolve("beep.wav"), Wav.tone(0.5, 600));
        assets.reloadChanged();
        audio.play(sound);
        assets.releaseAll();
        Recording heard = fixture.settled();

        assertThat(heard.level(400)).isCloseTo(0.5, CLOSE);
        assertThat(heard.level(600)).isCloseTo(0.5, CLOSE);
        assertThat(sound.seconds()).isEqualTo(0.5f);
    }

    @Test
    void badNumbersAreRefused() {
        Playback playback = audio.play(sound(0.1, 440));

        assertThatThrownBy(() -> playback.setPitch(Float.NaN)).hasMessageContainingAll("pitch", "NaN");
        assertThatThrownBy(() -> audio.master().setVolume(-1)).hasMessageContainingAll("volume", "-1");
    }

    private List<Playback> crowd(int size, double seconds) {
        Sound sound = sound(seconds, 5000);
        return Stream.generate(() -> audio.play(sound).setVolume(0.02f))
                .limit(size)
                .toList();
    }
}
