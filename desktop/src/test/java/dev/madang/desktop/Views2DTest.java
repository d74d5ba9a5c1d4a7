package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.app.Matches;
import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.views.ViewsBridge;
import dev.madang.desktop.internal.views.ViewsFrontend;
import dev.madang.internal.engine.Engine;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.awt.Rectangle;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class Views2DTest {
    private static final Viewport VIEWPORT = new Viewport(200, 100, 1);

    record Jump(boolean pressed) {}

    record Steer(Vec2 direction) {}

    interface Solid {}

    static final class Rules extends GameRules<Player> {}

    static final class Crate extends Actor implements Solid {}

    static final class Hero extends Pawn<Jump> {
        @Override
        protected void control(Jump input) {
            transform().translate(0, input.pressed() ? 1 : 0, 0);
        }
    }

    static final class Cart extends Pawn<Steer> {
        @Override
        protected void control(Steer input) {
            transform().translate(input.direction());
        }
    }

    private final List<String> drawn = new ArrayList<>();
    private final Simulation simulation = Simulation.start(Rules.class, 1);
    private final World world = simulation.world();
    private final Views2D views = new Views2D() {
        {
            camera().setCenter(new Vec2(100, 50)).setHeight(100);
            control(Hero.class, (input, hero) -> new Jump(input.justPressed(Key.SPACE)));
            control(Cart.class, (input, cart) -> new Steer(input.movement()));
        }

        @Override
        protected void drawBelow(Canvas canvas, World world) {
            drawn.add("below");
            canvas.translate(1000, 0);
        }

        @Override
        protected void drawAbove(Canvas canvas, World world) {
            drawn.add("above");
        }

        @Override
        protected void drawHud(Canvas canvas, World world) {
            drawn.add(input().justPressed(Key.SPACE) ? "hud, pressed" : "hud");
        }
    };
    private final Player player =
            simulation.join(ViewsBridge.INSTANCE.callbacksOf(views).players()::firstInput);

    @Test
    void aTapShowsInOneTickWhenAFrameRunsThree() {
        Hero hero = possess(Hero.class);
        tap(Key.SPACE);
        frame(3);
        frame(3);

        assertThat(hero.transform().xy()).isEqualTo(Vec2.Y);
    }

    @Test
    void aTapWaitsThroughFramesThatRunNoTickAndShowsInOneFrame() {
        Hero hero = possess(Hero.class);
        tap(Key.SPACE);
        frame(0);
        frame(0);
        frame(1);
        frame(1);

        assertThat(hero.transform().xy()).isEqualTo(Vec2.Y);
        assertThat(drawn).containsOnlyOnce("hud, pressed");
    }

    @Test
    void aTapWithNoPawnIsNotSavedForTheNextOne() {
        tap(Key.SPACE);
        frame(1);
        Hero hero = possess(Hero.class);
        frame(1);

        assertThat(hero.transform().xy()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void eachClassOfPawnHasItsOwnBinding() {
        Cart cart = possess(Cart.class);
        tap(Key.D);
        frame(2);

        assertThat(cart.transform().xy()).isEqualTo(Vec2.X);
    }

    @Test
    void layersComeInTheOrderAddedBetweenTheHooks() {
        views.add(Solid.class, (canvas, solid) -> drawn.add("solid"));
        views.add(Hero.class, (canvas, hero) -> drawn.add("hero"));
        world.spawn(Hero.class);
        world.spawn(Crate.class);
        world.spawn(Crate.class);
        frame(1);

        assertThat(drawn).containsExactly("below", "solid", "solid", "hero", "above", "hud");
    }

    @Test
    void aViewThatForgetsToPopIsNamed() {
        views.add(Crate.class, (canvas, crate) -> canvas.push());
        world.spawn(Crate.class);

        assertThatThrownBy(() -> frame(1)).hasMessageStartingWith("The view of Crate left 1 canvas.push()");
    }

    @Test
    void aViewStartsAtItsActorsPlaceInTheWorld() {
        views.add(Crate.class, (canvas, crate) -> canvas.fillBox(Colors.BLACK, 10, 2));
        spawnChildOfTurnedParent();

        assertThat(picture().inkBounds()).isEqualTo(new Rectangle(98, 30, 4, 20));
    }

    @Test
    void anUprightViewNeitherTurnsNorScales() {
        views.addUpright(Crate.class, (canvas, crate) -> canvas.fillBox(Colors.BLACK, 10, 2));
        spawnChildOfTurnedParent();

        assertThat(picture().inkBounds()).isEqualTo(new Rectangle(95, 39, 10, 2));
    }

    @Test
    void aStatusIsCentredAndPressesDuringItAreDropped() {
        Hero hero = possess(Hero.class);
        try (ViewsFrontend frontend =
                CanvasFixture.open(spec -> new ViewsFrontend(ViewsBridge.INSTANCE.callbacksOf(views), spec))) {
            frontend.attach((Matches) Proxy.newProxyInstance(
                    Matches.class.getClassLoader(),
                    new Class<?>[] {Matches.class},
                    (matches, phase, none) -> Matches.Phase.JOINING));
            tap(Key.SPACE);
            frontend.drawJoining(0);

            assertThat(Picture.of(frontend.image()).inkBounds().getCenterX()).isBetween(97.0, 103.0);
            assertThat(frontend.controller().input(hero)).isEqualTo(new Jump(false));
        }
    }

    @Test
    void debugLinesAreDrawnInWorldSpace() {
        world.debug().ray(Colors.BLACK, new Vec2(20, 30), new Vec2(100, 0), 0);

        Rectangle ink = picture().inkBounds();

        assertThat(ink.x).isBetween(18, 20);
        assertThat(ink.width).isBetween(100, 104);
        assertThat(ink.height).isBetween(2, 4);
    }

    private void spawnChildOfTurnedParent() {
        Hero parent = world.spawn(Hero.class);
        Crate crate = world.spawn(Crate.class);
        crate.transform().setParent(parent);
        crate.transform().setPosition(new Vec2(10, 0));
        parent.transform().setPosition(new Vec2(100, 20));
        parent.transform().setAngle(90);
        parent.transform().setScale(Vec3.ONE.times(2));
    }

    private Picture picture() {
        try (ViewsFrontend frontend =
                CanvasFixture.open(spec -> new ViewsFrontend(ViewsBridge.INSTANCE.callbacksOf(views), spec))) {
            frontend.draw(world, 0);
            return Picture.of(frontend.image());
        }
    }

    private <P extends Pawn<?>> P possess(Class<P> type) {
        P pawn = world.spawn(type);
        player.possess(pawn);
        return pawn;
    }

    private void tap(Key key) {
        views.stage.button(key, true);
        views.stage.button(key, false);
    }

    private void frame(int ticks) {
        simulation.step(ticks);
        Engine.of(simulation).presenter().present(1, () -> {
            views.stage.beginFrame(VIEWPORT, 0.01);
            ViewsBridge.INSTANCE.callbacksOf(views).draw(world);
            views.stage.endFrame();
        });
    }
}
