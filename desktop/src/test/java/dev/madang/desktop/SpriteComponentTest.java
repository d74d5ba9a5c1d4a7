package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.assets.sprite.SpriteComponent;
import dev.madang.assets.sprite.SpriteLook;
import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.graphics.Lights2D;
import dev.madang.desktop.internal.views.ViewsBridge;
import dev.madang.desktop.internal.views.ViewsFrontend;
import dev.madang.internal.engine.Engine;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.awt.Rectangle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SpriteComponentTest {
    /** A pixel of the sheet is ten of the picture. */
    private static final float PIXEL = 1 / 160f;

    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;

    static final class Rules extends GameRules<Player> {}

    static final class Hero extends Actor {
        static final SpriteLook LOOK = SpriteLook.ofSheet("test.hero", "hero.json", 16);
        static final SpriteLook STRIP = SpriteLook.ofImage("test.strip", "hero.png", 160);

        final SpriteComponent sprite = add(new SpriteComponent(LOOK).play("walk"));
    }

    private final Simulation simulation = Simulation.start(Rules.class, 1);
    private final World world = simulation.world();
    private final Lights2D lights = new Lights2D().setAmbient(Colors.WHITE);
    private final Views2D views = new Views2D() {
        {
            camera().setCenter(pixels(100, 50)).setHeight(100 * PIXEL);
        }

        @Override
        protected void drawAbove(Canvas canvas, World world) {
            lights.draw(canvas);
        }
    };
    private final ViewsFrontend frontend =
            CanvasFixture.open(spec -> new ViewsFrontend(ViewsBridge.INSTANCE.callbacksOf(views), spec));

    @AfterEach
    void close() {
        frontend.close();
    }

    private static Vec2 pixels(float x, float y) {
        return new Vec2(x, y).times(PIXEL);
    }

    private Hero spawnAt(float x, float y) {
        return world.spawn(Hero.class, hero -> hero.transform().setPosition(pixels(x, y)));
    }

    private Picture pictureAfter(int ticks) {
        simulation.step(ticks);
        Engine.of(simulation).presenter().present(1, () -> frontend.draw(world, 0));
        return Picture.of(frontend.image());
    }

    @Test
    void aTagPlaysFromItsSpawnAndOnlyAnotherOneStartsOver() {
        simulation.step(20);
        Hero hero = spawnAt(100, 50);
        assertThat(pictureAfter(3).at(100, 50)).isEqualTo(RED);
        assertThat(pictureAfter(6).at(100, 50)).isEqualTo(GREEN);

        hero.sprite.play("walk");
        assertThat(pictureAfter(1).at(100, 50)).isEqualTo(GREEN);

        hero.sprite.playOnce("back");
        assertThat(pictureAfter(1).at(100, 50)).isEqualTo(BLUE);
        assertThat(pictureAfter(60).at(100, 50)).isEqualTo(RED);
    }

    @Test
    void aRewindTakesTheTagBack() {
        Hero hero = spawnAt(100, 50);
        simulation.step(15);
        hero.sprite.play("blink");
        simulation.step(25);
        world.rewind(0.5f);

        assertThat(pictureAfter(1).at(100, 50)).isEqualTo(GREEN);
    }

    @Test
    void itIsOffsetFlippedAndTurnedWithItsActor() {
        Hero hero = spawnAt(100, 50);
        hero.sprite.play("blink").setOffset(pixels(10, 0)).setFlippedX(true);
        assertThat(pictureAfter(1).inkBounds()).isEqualTo(new Rectangle(90, 60, 20, 10));

        hero.sprite.setFlippedY(true);
        hero.transform().setAngle(90);
        assertThat(pictureAfter(1).inkBounds()).isEqualTo(new Rectangle(110, 40, 10, 20));

        hero.sprite.setLook(Hero.STRIP);
        assertThat(pictureAfter(1).inkBounds()).isEqualTo(new Rectangle(98, 52, 4, 16));

        hero.sprite.setEnabled(false);
        assertThat(pictureAfter(1).inkArea()).isZero();
    }

    @Test
    void theOrderAndThenTheHeightDecideWhatIsOnTop() {
        Hero low = spawnAt(100, 45);
        Hero high = spawnAt(100, 55);
        low.sprite.setTint(Color.hex(0x666666)).setSortedByY(true);
        high.sprite.setSortedByY(true);
        assertThat(pictureAfter(1).at(100, 50)).isEqualTo(0x660000);

        high.sprite.setOrder(11 * PIXEL);
        assertThat(pictureAfter(1).at(100, 50)).isEqualTo(RED);

        lights.setAmbient(Color.hex(0x333333));
        high.despawn();
        assertThat(pictureAfter(1).at(100, 50)).isEqualTo(0x140000);
    }
}
