package dev.madang.desktop;

import dev.madang.app.Matches;
import dev.madang.app.Views;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.input.LocalPlayers;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.views.AppearanceTracker;
import dev.madang.desktop.internal.views.MenuOptions;
import dev.madang.desktop.internal.views.ViewCallbacks;
import dev.madang.desktop.internal.views.ViewsBridge;
import dev.madang.math.Color;
import dev.madang.math.Vec3;
import dev.madang.world.Controller;
import dev.madang.world.DebugLines;
import dev.madang.world.Pawn;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Views2D} and {@link Views3D} share: the controls, the HUD and the ready-made screens. Extend one of those
 * two. Views read actors that are already posed between two ticks, and what they write to one is undone. Main thread
 * only.
 */
public abstract class GameViews extends Presentation implements Views {
    static final float DEBUG_LINE_POINTS = 2;

    private final List<AppearanceTracker<?>> appearances = new ArrayList<>();
    private final List<Function<Input, Controller>> bindings = new ArrayList<>();

    /** The worlds of the last frame and of this one: the real one, and that of a flashback. */
    private final List<World> wereShown = new ArrayList<>();

    private final List<World> shown = new ArrayList<>();
    private final MenuOptions menuOptions = new MenuOptions();
    private final Menus menus = new Menus(menuOptions, stage.texts);
    private final Flashback flashback = new Flashback();
    private final LocalPlayers players = new LocalPlayers(stage.tickSteps, stage.tickInput::only, this::controllerOn);

    private @Nullable Matches matches;

    GameViews() {
        stage.router.rebinder.secondPlayers = players::isInSecondHalf;
    }

    /**
     * Turns a player's input into a pawn's, once a tick, while a local player possesses one of a class. With two local
     * players, the input has only that player's keys. If several classes match, the first that was given is used.
     */
    protected final <I extends Record, P extends Pawn<I>> void control(
            Class<P> type, BiFunction<Input, ? super P, I> binding) {
        bindings.add(input -> Controller.<I, P>of(type, pawn -> binding.apply(input, pawn)));
    }

    /** Returns the settings of the screens that {@code Game.hasLobby} turns on. */
    protected final Menus menus() {
        return menus;
    }

    /**
     * Returns the means to play, host, join, watch a replay, leave and quit.
     *
     * @throws IllegalStateException in a constructor, which runs before there is a window
     */
    protected final Matches matches() {
        if (matches == null) {
            throw new IllegalStateException(
                    "There are no matches yet; call matches() in a frame, and not in a constructor");
        }
        return matches;
    }

    /** Returns the means to show the last seconds again, as for a kill-cam. It keeps nothing until it is asked to. */
    protected final Flashback flashback() {
        return flashback;
    }

    /**
     * Runs code once for each actor of a class or interface, at the start of the first frame that has it. Use it to
     * play a sound or emit particles for a client-local actor that a cosmetic message spawned.
     */
    protected final <T> void onAppear(Class<T> type, Consumer<? super T> reaction) {
        appearances.add(new AppearanceTracker<>(type, reaction));
    }

    /** Draws last, in points from the window's bottom left, up to {@link Canvas#screenSize}. */
    protected void drawHud(Canvas canvas, World world) {}

    /** Draws behind the front screen, in points from the window's bottom left. It may play music too. */
    protected void drawBackdrop(Canvas canvas) {}

    /**
     * Tells whether F3 opens the inspector, with which a player who has authority can change anything; at first true. A
     * game that ships without {@code madang-inspector} has none, whatever this says.
     */
    protected boolean hasInspector() {
        return true;
    }

    /** Runs before each match's first frame. Forget here what was kept about the last one, whose actors' ids recur. */
    protected void beginMatch() {}

    /** Draws all that lies beneath the HUD. */
    abstract void drawWorld(World world);

    void drawBehindBackdrop() {}

    void preload() {}

    /** Draws a thin line between two places in the world, over it. The canvas must be as it is after a reset. */
    abstract void drawLine(Color color, Vec3 from, Vec3 to);

    /** Returns the place in the world that the picture is seen from, or centred on. */
    abstract Vec3 eye();

    /** Returns about how much of the world the picture's height spans at a place. */
    abstract float heightAt(Vec3 place);

    private void draw(World world) {

        if (flashback.draw(stage.deltaTime, this::show)) {
            shown.add(world);
            appearances.forEach(each -> each.notice(world, false));
        } else {
            show(world);
        }
        leaveUnshownWorlds();
        stage.beginPass();
        for (DebugLines.Line line : world.debug().lines()) {
            drawLine(line.color(), line.from(), line.to());
        }
        stage.drawBars();
        drawHud(stage.beginPass().useScreen(), world);
        stage.writer.resetAfter("drawHud");
    }

    private void leaveUnshownWorlds() {
        wereShown.removeAll(shown);
        wereShown.forEach(stage.sound::leave);
        wereShown.clear();
        wereShown.addAll(shown);
        shown.clear();
    }

    private void show(World world) {
        shown.add(world);
        appearances.forEach(each -> each.notice(world, true));
        drawWorld(world);
    }

    private Controller controllerOn(Input input) {
        return bindings.stream().map(binding -> binding.apply(input)).reduce(Controller.IDLE, Controller::or);
    }

    static final class Bridge implements ViewsBridge {
        @Override
        public ViewCallbacks callbacksOf(GameViews views) {
            return views.new Callbacks();
        }
    }

    private final class Callbacks implements ViewCallbacks {
        @Override
        public Stage stage() {
            return stage;
        }

        @Override
        public LocalPlayers players() {
            return players;
        }

        @Override
        public MenuOptions menus() {
            return menuOptions;
        }

        @Override
        public void attach(Matches given) {
            matches = given;
        }

        @Override
        public Matches matches() {
            return GameViews.this.matches();
        }

        @Override
        public boolean hasInspector() {
            return GameViews.this.hasInspector();
        }

        @Override
        public void preload() {
            GameViews.this.preload();
        }

        @Override
        public boolean showLoading(Viewport viewport) {
            return GameViews.this.showLoading(viewport);
        }

        @Override
        public void drawBackdrop() {
            drawBehindBackdrop();
            GameViews.this.drawBackdrop(stage.canvas.useScreen());
            stage.writer.resetAfter("drawBackdrop");
        }

        @Override
        public void beginMatch() {
            GameViews.this.beginMatch();
        }

        @Override
        public void watch(Simulation simulation) {
            flashback.watch(simulation);
        }

        @Override
        public void draw(World world) {
            GameViews.this.draw(world);
        }

        @Override
        public void leaveUnshownWorlds() {
            GameViews.this.leaveUnshownWorlds();
        }

        @Override
        public Vec3 eye() {
            return GameViews.this.eye();
        }

        @Override
        public float heightAt(Vec3 place) {
            return GameViews.this.heightAt(place);
        }

        @Override
        public void drawLine(Color color, Vec3 from, Vec3 to) {
            GameViews.this.drawLine(color, from, to);
        }
    }
}
