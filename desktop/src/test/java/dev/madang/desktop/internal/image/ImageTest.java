package dev.madang.desktop.internal.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.assets.Assets;
import dev.madang.desktop.internal.backend.awt.Awt;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageTest {
    private static final int WIDTH_AT = 16;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "png,1", "png,2", "png,10", "png,11", "png,12", "png,13", "jpeg,1", "jpeg,10", "bmp,1", "bmp,10", "bmp,12",
        "bmp,13", "gif,12", "gif,13"
    })
    void eachKindOfFileGivesItsPixels(String format, int type) throws IOException {
        BufferedImage source = Awt.newImage(16, 8, type);
        source.createGraphics().fillRect(8, 0, 8, 8);

        Image image = read(encode(source, format));

        assertThat(new int[] {image.width, image.height}).containsExactly(16, 8);
        assertThat(image.rgba[0] & 0xFF).isCloseTo(0, within(2));
        assertThat(image.rgba[4 * 15] & 0xFF).isCloseTo(255, within(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "bmp", "gif"})
    void aFileThatIsCutShortNamesItself(String format) throws IOException {
        byte[] whole = encode(noise(), format);

        for (int length : new int[] {0, 10, 40, whole.length / 2, whole.length - 30}) {
            assertThatThrownBy(() -> read(Arrays.copyOf(whole, length))).hasMessageStartingWith("picture: ");
        }
    }

    @Test
    void aChangedByteInAPngIsNoticed() throws IOException {
        byte[] png = encode(noise(), "png");
        png[png.length / 2] ^= 1;

        assertThatThrownBy(() -> read(png)).hasMessageStartingWith("picture: the image is damaged");
    }

    @Test
    void aSizePastTheLimitIsRefusedBeforeDecoding() throws IOException {
        byte[] png = encode(noise(), "png");
        ByteBuffer.wrap(png).putInt(WIDTH_AT, 9000).putInt(WIDTH_AT + 4, 9000);

        assertThatThrownBy(() -> read(png)).hasMessageContainingAll("9000x9000", "limits");
    }

    @Test
    void aPngThatUnpacksToMoreThanItsSizeIsRefused() throws IOException {
        byte[] png = encode(Awt.newImage(1000, 1000, BufferedImage.TYPE_INT_RGB), "png");
        ByteBuffer.wrap(png).putInt(WIDTH_AT, 1).putInt(WIDTH_AT + 4, 1);

        assertThatThrownBy(() -> read(png)).hasMessageContaining("unpacks to more");
    }

    @Test
    void anotherFormatIsRefusedByName() {
        assertThatThrownBy(() -> read(encode(noise(), "tiff"))).hasMessageContaining("not a PNG, JPEG, BMP or GIF");
    }

    @Test
    void aBmpMayHaveItsTopRowFirst() throws IOException {
        byte[] bmp = encode(noise(), "bmp");
        byte[] bottomRow = Arrays.copyOfRange(read(bmp).rgba, 4 * 64 * 63, 4 * 64 * 64);
        ByteBuffer.wrap(bmp).order(ByteOrder.LITTLE_ENDIAN).putInt(22, -64);

        assertThat(read(bmp).rgba).hasSize(4 * 64 * 64).startsWith(bottomRow);
    }

    @Test
    void aCompressedBmpIsRefusedWithTheFix() throws IOException {
        byte[] bmp = encode(Awt.newImage(8, 8, BufferedImage.TYPE_BYTE_INDEXED), "bmp");
        bmp[30] = 1;

        assertThatThrownBy(() -> read(bmp)).hasMessageContaining("save it without compression");
    }

    @Test
    void aGifKeepsItsClearPixels() throws IOException {
        BufferedImage source = Awt.newImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        source.setRGB(1, 0, 0xFFFF0000);

        byte[] rgba = read(encode(source, "gif")).rgba;

        assertThat(rgba[3]).isZero();
        assertThat(rgba).endsWith(0xFF, 0, 0, 0xFF);
    }

    private static BufferedImage noise() {
        BufferedImage image = Awt.newImage(64, 64, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 64, 64, new SplittableRandom(1).ints(64 * 64).toArray(), 0, 64);
        return image;
    }

    private static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, out)).isTrue();
        return out.toByteArray();
    }

    private Image read(byte[] bytes) throws IOException {
        Files.write(folder.resolve("picture"), bytes);
        return Assets.in(folder).file("picture").load(Image.READER).get();
    }
}
