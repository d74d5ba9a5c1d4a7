package dev.madang.desktop;

import static dev.madang.desktop.CanvasFixture.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.assets.AssetError;
import dev.madang.assets.Assets;
import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.graphics.PixelTexture;
import dev.madang.desktop.graphics.RenderTexture;
import dev.madang.desktop.graphics.Shader2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class Shader2DTest {
    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    private final PixelTexture picture = new PixelTexture(4, 2).setPixelated(true);

    @TempDir
    Path folder;

    private Assets assets;

    @BeforeEach
    void paint() {
        assets = Assets.in(folder);
        picture.fill(Colors.BLACK);
        picture.set(2, 0, Color.hex(0xFF0000));
    }

    private Shader2D shader(String source) throws IOException {
        Files.writeString(folder.resolve("effect.glsl"), source);
        assets.reloadChanged();
        return Shader2D.load(assets.file("effect.glsl"));
    }

    private int colorThrough(Shader2D shader) {
        return fixture.draw(canvas -> canvas.setShader(shader).sprite(picture.sprite(), 100, 50, 40, 20))
                .at(100, 50);
    }

    @Test
    void aShaderSeesItsOwnRegionFromTheTopLeftAndNothingBeyond() throws IOException {
        Shader2D shifted = shader("vec4 shade(vec2 uv) { return pixel(uv - vec2(1.0, 0.0) / size); }");
        Sprite half = picture.sprite().region(2, 0, 2, 2);
        Picture frame = fixture.draw(canvas -> canvas.setShader(shifted).sprite(half, 100, 50, 20, 20));

        assertThat(frame.inkBounds()).isEqualTo(new Rectangle(100, 40, 10, 20));
        assertThat(List.of(frame.at(105, 55), frame.at(105, 45))).containsExactly(0xFF0000, 0);
    }

    @Test
    void eachSpriteHasItsOwnUniformsEvenUnderTheEnginesNames() throws IOException {
        Shader2D plain = shader("""
                uniform vec4 tint;
                uniform float targetSize;
                vec4 shade(vec2 uv) { return vec4(tint.rgb * targetSize, 1.0); }
                """);
        Shader2D green = plain.with("tint", Color.hex(0x00FF00));
        Picture frame = fixture.draw(canvas -> {
            canvas.setShader(green.with("targetSize", 1)).sprite(picture.sprite(), 20, 50, 10, 10);
            canvas.setShader(green.with("targetSize", 0.4f)).sprite(picture.sprite(), 40, 50, 10, 10);
            canvas.setShader(plain).sprite(picture.sprite(), 60, 50, 10, 10);
            canvas.setShader(null).sprite(picture.sprite(), 100, 50, 40, 20);
        });

        assertThat(List.of(frame.at(20, 50), frame.at(40, 50), frame.at(60, 50), frame.at(105, 55)))
                .containsExactly(0x00FF00, 0x006600, 0, 0xFF0000);
    }

    @Test
    void everyKindOfUniformArrives() throws IOException {
        Shader2D shader = shader("""
                uniform sampler2D palette;
                uniform vec2 place;
                uniform vec3 shades[2];
                uniform int index;
                uniform bool opaque;
                vec4 shade(vec2 uv) { return vec4(texture(palette, place).rgb + shades[index], opaque ? 1.0 : 0.0); }
                """)
                .with("palette", picture.sprite())
                .with("place", new Vec2(1.6f, 0.2f))
                .with("shades", 0, 1, 0, 0, 0, 0.4f)
                .with("index", 1)
                .with("opaque", 1);

        assertThat(colorThrough(shader)).isEqualTo(0xFF0066);
    }

    @Test
    void theWholePictureIsShadedUpToThatPointInAFrameAndInATexture() throws IOException {
        Shader2D topInverted =
                shader("vec4 shade(vec2 uv) { return uv.y < 0.5 ? vec4(1.0 - pixel(uv).rgb, 1.0) : pixel(uv); }");
        Consumer<Canvas> drawing = canvas -> {
            canvas.fillBox(Color.hex(0xFF0000), 20, 80, 10, 10);
            canvas.applyShader(topInverted);
            canvas.fillBox(Color.hex(0xFF0000), 40, 80, 10, 10);
        };
        RenderTexture texture = new RenderTexture(200, 100);
        Picture inTexture = fixture.draw(canvas -> {
            texture.redraw(canvas, Colors.WHITE, drawing);
            canvas.sprite(texture.sprite(), 100, 50, 200, 100);
        });

        for (Picture frame : List.of(fixture.draw(drawing), inTexture)) {
            assertThat(List.of(frame.at(20, 80), frame.at(40, 80), frame.at(100, 80), frame.at(20, 20)))
                    .containsExactly(0x00FFFF, 0xFF0000, 0, WHITE);
        }
    }

    @Test
    void aSavedFileTakesOverAndAMistakeNamesItsLineAndKeepsTheOld() throws IOException {
        Shader2D shader = shader("vec4 shade(vec2 uv) { return vec4(1, 0, 0, 1); }");
        assertThat(colorThrough(shader)).isEqualTo(0xFF0000);
        shader("// Green now.\nvec4 shade(vec2 uv) { return vec4(0, 1, 0, 1); }");
        assertThat(colorThrough(shader)).isEqualTo(0x00FF00);

        List<String> warnings = new ArrayList<>();
        Logger log = Logger.getLogger("dev.madang.desktop");
        log.setFilter(entry -> !warnings.add(new SimpleFormatter().formatMessage(entry)));
        try {
            shader("vec4 shade(vec2 uv) {\n\n    return blue;\n}");
            assertThat(colorThrough(shader)).isEqualTo(0x00FF00);
            assertThat(fixture.draw(canvas -> canvas.applyShader(shader)).at(0, 0))
                    .isEqualTo(0x00FF00);
        } finally {
            log.setFilter(null);
        }
        assertThat(warnings).singleElement().asString().contains("effect.glsl: line 3", "blue");
    }

    @Test
    void aMistakeAtTheStartIsAnError() throws IOException {
        Shader2D broken = shader("\nvec4 shade(vec2 uv) { return nothing; }");
        assertThatThrownBy(() -> colorThrough(broken))
                .isInstanceOf(AssetError.class)
                .hasMessageContainingAll("effect.glsl: line 2", "nothing");

        Shader2D empty = shader("");
        assertThatThrownBy(() -> colorThrough(empty)).hasMessageContaining("must define vec4 shade(vec2 uv)");
    }

    @Test
    void aUniformOfTheWrongNameOrSizeIsNamed() throws IOException {
        Shader2D shader = shader("uniform vec2 wind; uniform float idle; vec4 shade(vec2 uv) { return wind.xyxy; }");

        assertThat(colorThrough(shader.with("idle", 1))).isEqualTo(WHITE);
        assertThatThrownBy(() -> colorThrough(shader.with("wnid", 1, 2))).hasMessageContaining("no uniform named wnid");
        assertThatThrownBy(() -> colorThrough(shader.with("wind", 1))).hasMessageContaining("wind takes 2 numbers");
        assertThatThrownBy(() -> shader.with("wind", picture.sprite().region(0, 0, 1, 1)))
                .hasMessageContaining("whole image");
    }
}
