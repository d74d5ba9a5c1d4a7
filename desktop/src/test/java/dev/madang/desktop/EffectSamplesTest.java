package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.assets.AssetFile;
import dev.madang.assets.Assets;
import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.graphics.FogOfWar;
import dev.madang.desktop.graphics.Lights2D;
import dev.madang.desktop.graphics.RenderTexture;
import dev.madang.desktop.graphics.Shader2D;
import dev.madang.desktop.graphics.SpriteSheet;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.state.Grid;
import dev.madang.state.StateGrid;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Runs the code that the manual quotes. */
class EffectSamplesTest {
    private static final int WALL = 1;

    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    private final Lights2D lights = new Lights2D().setAmbient(Color.hex(0x202430));
    private final FogOfWar fog = new FogOfWar(64, 64, Vec2.ZERO, 1);
    private final Shader2D flash = Shader2D.load(asset("flash.glsl"));
    private final SpriteSheet sheet = SpriteSheet.load(asset("hero.json"));
    private final RenderTexture scorches = new RenderTexture(512, 256);

    private static AssetFile asset(String name) {
        return Assets.beside(EffectSamplesTest.class).file(name);
    }

    private static void forEachCellInSight(Grid.CellVisitor visitor) {
        for (int cell = 0; cell < 100; cell++) {
            visitor.visit(cell % 10, cell / 10);
        }
    }

    @BeforeEach
    void showTwentyByTenUnits() {
        fixture.camera().setCenter(new Vec2(10, 5)).setHeight(10);
    }

    @Test
    void aDungeonIsLitAndFogged() {
        StateGrid<Integer> tiles = new StateGrid<>(64, 64, 0);
        tiles.set(3, 5, WALL);
        Vec2 hero = new Vec2(5.5f, 5.5f);
        float facing = 0;
        Picture picture = fixture.draw(canvas -> {
            lights.setOccluders(tiles, tile -> tile == WALL, Vec2.ZERO, 1);
            lights.point(Colors.GOLD, hero, 6);
            lights.cone(Colors.WHITE, hero, 12, facing, 50);
            lights.draw(canvas);

            fog.clearSight();
            forEachCellInSight(fog::see);
            fog.draw(canvas);
        });

        assertThat(picture.at(80, 55)).isGreaterThan(0xE00000);
        assertThat(picture.at(20, 55)).isEqualTo(0x202430);
        assertThat(picture.at(120, 55)).isZero();
    }

    @Test
    void aHeroFlashesOverAScorch() {
        float seconds = 0;
        Picture picture = fixture.draw(canvas -> {
            scorches.draw(canvas, ground -> ground.fillCircle(Colors.BLACK.withAlpha(0.6f), 400, 200, 16));
            canvas.sprite(scorches.sprite(), 10, 5, 20, 10);

            canvas.push().setShader(flash.with("amount", 0.8f));
            canvas.sprite(sheet.frame("walk", seconds), 5, 5, 1, 1);
            canvas.pop();
        });

        assertThat(picture.at(156, 78)).isEqualTo(0x666666);
        assertThat(picture.at(50, 50)).isEqualTo(0xFFCCCC);
    }
}
