package dev.madang.desktop;

import dev.madang.app.Views;
import dev.madang.app.internal.launch.Frontend;
import dev.madang.app.internal.launch.Run;
import dev.madang.math.Color;
import dev.madang.math.Vec3;
import dev.madang.world.Controller;
import dev.madang.world.DebugLines;
import dev.madang.world.Pawn;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the views of a 2D and a 3D game share. They read actors that are already posed between two ticks, and what they
 * write to one is undone. Main thread only.
 */
public abstract class GameViews extends Presentation implements Views {
    static final float DEBUG_LINE_POINTS = 2;

    private final List<AppearanceTracker<?>> arrivals = new ArrayList<>();
    private final List<Function<Input, Controller>> bindings = new ArrayList<>();

    /** The worlds of the last frame and of this one: the real one, and that of a flashback. */
    private final List<World> wereShown = new ArrayList<>();

    private final List<World> shown = new ArrayList<>();
    final Menus menus = new Menus();
    final Flashback flashback = new Flashback();
    final LocalPlayers players = new LocalPlayers(stage.tickInput, this::controllerOn);

    GameViews() {
        stage.actions.secondPlayers = players::isInSecondHalf;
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

    protected final Flashback flashback() {
        return flashback;
    }

    /**
     * Runs code once for each actor of a class or interface, at the start of the first frame that has it. Use it to
     * play a sound or emit particles for a client-local actor that a cosmetic message spawned.
     */
    protected final <T> void onAppear(Class<T> type, Consumer<? super T> reaction) {
        arrivals.add(new AppearanceTracker<>(type, reaction));
    }

    /** Draws last, in points from the window's bottom left, up to {@link Canvas#screenSize}. */
    protected void drawHud(Canvas canvas, World world) {}

    /** Draws behind the host-or-join screen, in points from the window's bottom left. It may play music too. */
    protected void drawBackdrop(Canvas canvas) {}

    /** Tells whether F3 opens the inspector, with which a player who has authority can change anything. */
    protected boolean hasInspector() {
        return true;
    }

    /** Runs before each match's first frame. Forget here what was kept about the last one, whose actors' ids recur. */
    protected void beginMatch() {}

    @Override
    @SuppressWarnings("exports")
    public final Frontend open(Run run) {
        return new ViewsFrontend(this, stage.settings.resolve(run));
    }

    /** Draws all that lies beneath the HUD. */
    abstract void drawWorld(World world);

    void drawBehindBackdrop() {}

    /** Starts to load what the engine's own views will need, before the loading screen shows. */
    void preload() {}

    /** Draws a thin line between two places in the world, over it. The canvas must be as it is after a reset. */
    abstract void drawLine(Color color, Vec3 from, Vec3 to);

    /** Returns the place in the world that the picture is seen from, or centred on. */
    abstract Vec3 eye();

    /** Returns about how much of the world the picture's height spans at a place. */
    abstract float heightAt(Vec3 place);

    /** Uses up the presses since the last tick, also when there is no pawn to give them to. */
    final @Nullable Record inputForTick(@Nullable Pawn<?> pawn) {
        return players.firstInput(pawn);
    }

    /** Draws the game's part of a frame that has begun. */
    final void draw(World world) {
        Canvas canvas = stage.canvas;
        if (flashback.draw(stage.deltaTime, this::show)) {
            shown.add(world);
            arrivals.forEach(each -> each.notice(world, false));
        } else {
            show(world);
        }
        leaveUnshownWorlds();
        canvas.beginPass();
        for (DebugLines.Line line : world.debug().lines()) {
            drawLine(line.color(), line.from(), line.to());
        }
        stage.camera.drawBars(canvas);
        drawHud(canvas.beginPass().useScreen(), world);
        canvas.resetAfter("drawHud");
    }

    /** Ends the sounds that follow actors in worlds which have not been drawn since the last call. */
    final void leaveUnshownWorlds() {
        wereShown.removeAll(shown);
        wereShown.forEach(stage.audio::leave);
        wereShown.clear();
        wereShown.addAll(shown);
        shown.clear();
    }

    private void show(World world) {
        shown.add(world);
        arrivals.forEach(each -> each.notice(world, true));
        drawWorld(world);
    }

    private Controller controllerOn(Input input) {
        return bindings.stream().map(binding -> binding.apply(input)).reduce(Controller.IDLE, Controller::or);
    }
}
