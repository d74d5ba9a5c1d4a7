package dev.madang.desktop.internal.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import dev.madang.assets.Assets;
import dev.madang.desktop.Audio;
import dev.madang.desktop.internal.backend.SoundFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DecodingTest {
    /** 0.7 s at 44,100 Hz: sines of amplitude 0.5, 440 Hz on the left and 1,000 Hz on the right. */
    private static final AssetFile TONES = Assets.beside(Audio.class).file("tones.ogg");

    private static final int[][] TAGS_AND_BITS = {
        {Wav.PCM, 8}, {Wav.PCM, 16}, {Wav.PCM, 24}, {Wav.PCM, 32}, {Wav.FLOAT, 32}, {Wav.FLOAT, 64}
    };

    @Property(tries = 100, seed = "1")
    void everyLayoutOfWavGivesItsSamples(
            @ForAll @IntRange(max = 5) int kind,
            @ForAll @IntRange(min = 1, max = 2) int channels,
            @ForAll boolean extensible,
            @ForAll @IntRange(max = 70_000) int extraBytes,
            @ForAll @IntRange(min = 1, max = 6000) int frames) {
        int bits = TAGS_AND_BITS[kind][1];
        double[] samples = new Random(frames)
                .doubles((long) frames * channels, -0.99, 0.99)
                .toArray();
        DecodedSound clip =
                decode(new Wav(TAGS_AND_BITS[kind][0], bits, channels, 22_050, extensible, extraBytes).of(samples));

        assertThat(clip.track.format).isEqualTo(new SoundFormat(channels, 22_050));
        assertThat(clip.samples.values).hasSize(samples.length);
        double worst = IntStream.range(0, samples.length)
                .mapToDouble(i -> Math.abs(clip.samples.values[i] - samples[i] * 32_768))
                .max()
                .orElseThrow();
        assertThat(worst).isLessThan(bits == 8 ? 400 : 2);
    }

    @Test
    void aFloatBeyondOneIsClippedAndDoesNotWrap() {
        assertThat(decode(new Wav(Wav.FLOAT, 32, 1, 8000, false, 0).of(1.5, -1.5)).samples.values)
                .containsExactly(Short.MAX_VALUE, Short.MIN_VALUE);
    }

    @Test
    void vorbisKeepsItsExactLengthAndItsChannels() {
        DecodedSound clip = DecodedSound.READER.read(TONES);

        assertThat(clip.samples.values).hasSize(2 * 30_870);
        for (int i = 0; i < clip.samples.values.length; i += 7) {
            int frame = i / 2;
            double wanted = 0.5 * Math.sin(2 * Math.PI * (i % 2 == 0 ? 440 : 1000) * frame / 44_100);
            assertThat(clip.samples.values[i] / 32_768.0).isCloseTo(wanted, within(0.08));
        }
    }

    @Test
    void aTagAfterAnOggFileIsIgnored() {
        assertThat(decode(joined(TONES.bytes(), latin1("TAGTones"))).samples.values)
                .hasSize(2 * 30_870);
    }

    @Test
    void anId3TagBeforeAFileIsIgnored() {
        byte[] tag = latin1("ID3\3\0\0\0\0\1\2" + "\0".repeat(130));

        assertThat(decode(joined(tag, TONES.bytes())).samples.values).hasSize(2 * 30_870);
        assertThat(decode(joined(tag, Wav.tone(0.01, 440))).samples.values).hasSize(480);
        assertRefused(joined(tag, new byte[] {-1, (byte) 0xFB, 0, 0}), "MP3 files");
    }

    @Test
    void aWavThatWasWrittenToAPipeIsReadToItsEnd() {
        for (int length : new int[] {0x7FFF_F000, Integer.MAX_VALUE, -1}) {
            byte[] bytes = Wav.tone(0.01, 440);
            ByteBuffer.wrap(bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(4, length)
                    .putInt(40, length);

            assertThat(decode(bytes).samples.values).isEqualTo(decode(Wav.tone(0.01, 440)).samples.values);
        }
    }

    @Test
    void otherFormatsAreRefusedByName() {
        assertRefused(latin1("OggS" + "\0".repeat(24) + "OpusHead"), "Opus files are not supported");
        assertRefused(latin1("ID3\4\0"), "MP3 files");
        assertRefused(new byte[] {-1, (byte) 0xFB, 0, 0}, "MP3 files");
        assertRefused(latin1("fLaC\0"), "FLAC files");
        assertRefused(latin1("\0\0\0 ftypM4A "), "AAC or MP4 files");
        assertRefused(new Wav(0x11, 8, 1, 8000, false, 0).of(0, 0), "ADPCM files");
        assertRefused(new Wav(7, 8, 1, 8000, false, 0).of(0, 0), "ULAW samples");
        assertRefused(new Wav(Wav.PCM, 16, 6, 8000, false, 0).of(new double[6]), "6 channels");
        assertRefused(new Wav(Wav.PCM, 16, 1, 10, false, 0).of(0), "10 Hz");
        assertRefused(joined(TONES.bytes(), TONES.bytes()), "several Ogg streams");
        assertRefused(latin1("<html>"), "neither a WAV nor an Ogg");
        assertRefused(new byte[0], "empty");
        assertRefused(Wav.tone(0, 440), "no samples");
    }

    @Property(tries = 60, seed = "1")
    void aFileThatIsCutShortNamesItself(@ForAll @IntRange(min = 1, max = 4000) int length) {
        assertRefused(Arrays.copyOf(TONES.bytes(), length), length < 4 ? "neither" : "cut short");
        assertRefused(Arrays.copyOf(Wav.tone(0.1, 440), length), length < 44 ? "" : "cut short");
    }

    @Property(tries = 60, seed = "1")
    void aFlippedBitInAnOggFileIsFound(@ForAll @IntRange(max = 100_000) int bit) {
        byte[] bytes = TONES.bytes();
        bytes[bit / 8 % bytes.length] ^= (byte) (1 << (bit % 8));

        assertRefused(bytes, "");
    }

    @Property(tries = 200, seed = "1")
    void aWrongByteInAWavHeaderGivesASoundOrNamesTheFile(@ForAll @IntRange(max = 43) int at, @ForAll byte value) {
        byte[] bytes = Wav.tone(0.01, 440);
        bytes[at] = value;
        try {
            assertThat(decode(bytes).samples.values).isNotEmpty();
        } catch (AssetError e) {
            assertThat(e).hasMessageContaining("sound.bin");
        }
    }

    @Test
    void whatIsTooLongForASoundCanBeMusic() {
        int frames = (32 << 20) + 1;
        byte[] bytes = Arrays.copyOf(new Wav(Wav.PCM, 8, 1, 8000, false, 0).of(), 44 + frames);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(40, frames);

        assertRefused(bytes, "limit of 64 MB for a Sound; load it as Music");
        assertThat(SoundFile.READER.read(TONES.embed("long", bytes)).frames).isEqualTo(frames);
    }

    private static DecodedSound decode(byte[] bytes) {
        return DecodedSound.READER.read(TONES.embed("sound.bin", bytes));
    }

    private static void assertRefused(byte[] bytes, String cause) {
        assertThatThrownBy(() -> decode(bytes))
                .isInstanceOf(AssetError.class)
                .hasMessageContainingAll("sound.bin", cause);
    }

    private static byte[] joined(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    private static byte[] latin1(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }
}
