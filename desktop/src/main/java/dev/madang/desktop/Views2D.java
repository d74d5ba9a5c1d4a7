package dev.madang.desktop;

import dev.madang.app.Views;
import dev.madang.app.host.Frontend;
import dev.madang.app.host.Run;
import dev.madang.desktop.window.Viewport;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.DebugLines;
import dev.madang.world.Pawn;
import dev.madang.world.Transform;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * How a 2D game looks and is controlled. In your constructor, {@link #add} a view for each class of actor and {@link
 * #control} each class of pawn. A frame is {@link #drawBelow}, the views in the order added, {@link #drawAbove} and
 * {@link #drawHud}; each gets a fresh transform. They read actors that are already posed between two ticks, and what
 * they write to one is undone. Main thread only.
 */
public abstract class Views2D implements Views {
    private record Layer<T>(Class<T> type, boolean upright, BiConsumer<Canvas, ? super T> view, String name) {}

    private static final float DEBUG_LINE_POINTS = 2;

    final Stage stage = new Stage();

    @Nullable
    ReplayBar replayBar;

    private final List<Layer<?>> layers = new ArrayList<>();
    private Controller bindings = Controller.IDLE;
    private double time;
    private double deltaTime;

    protected Views2D() {}

    /** Draws each actor of a class or interface, oldest first, with the canvas at its world position, angle and scale. */
    protected final <T> void add(Class<T> type, BiConsumer<Canvas, ? super T> view) {
        layers.add(new Layer<>(type, false, view, "The view of " + type.getSimpleName()));
    }

    /** Adds a view that follows only the actor's position, and neither turns nor scales: a name, or a health bar. */
    protected final <T> void addUpright(Class<T> type, BiConsumer<Canvas, ? super T> view) {
        layers.add(new Layer<>(type, true, view, "The upright view of " + type.getSimpleName()));
    }

    /**
     * Turns the keyboard and the mouse into a pawn's input, once a tick, while the local player possesses one of a
     * class. If several classes match, the first that was given is used.
     */
    protected final <I extends Record, P extends Pawn<I>> void control(
            Class<P> type, BiFunction<Input, ? super P, I> binding) {
        bindings = bindings.or(Controller.<I, P>of(type, pawn -> binding.apply(stage.tickInput, pawn)));
    }

    /** Runs first in a frame, in world space: move the camera here, and then draw the ground. */
    protected void drawBelow(Canvas canvas, World world) {}

    /** Draws over the actors, in world space. The world's {@link DebugLines} follow it. */
    protected void drawAbove(Canvas canvas, World world) {}

    /** Draws last, in points from the window's bottom left, up to {@link Camera2D#screenSize}. */
    protected void drawHud(Canvas canvas, World world) {}

    protected final WindowSettings window() {
        return stage.settings;
    }

    protected final Camera2D camera() {
        return stage.camera;
    }

    /** Returns the keyboard and the mouse for drawing, with the presses of this frame. A binding is given its own. */
    protected final Input input() {
        return stage.frameInput;
    }

    /** Returns the real seconds for which the world has been drawn. A pause and the time scale do not affect them. */
    protected final float time() {
        return (float) time;
    }

    /** Returns the real seconds since the last frame; 0 in the frame that is drawn for a screenshot. */
    protected final float deltaTime() {
        return (float) deltaTime;
    }

    @Override
    @SuppressWarnings("exports")
    public final Frontend open(Run run) {
        return new ViewsFrontend(this, stage.settings.resolve(run));
    }

    /** Uses up the presses since the last tick, also when there is no pawn to give them to. */
    final @Nullable Record inputForTick(@Nullable Pawn<?> pawn) {
        stage.tickInput.beginStep();
        return bindings.input(pawn);
    }

    final void drawFrame(Viewport viewport, World world, double seconds) {
        deltaTime = seconds;
        time += seconds;
        Canvas canvas = stage.canvas;
        stage.beginFrame(viewport);
        drawBelow(canvas, world);
        canvas.resetAfter("drawBelow");
        for (Layer<?> layer : layers) {
            drawLayer(layer, canvas, world);
        }
        drawAbove(canvas, world);
        canvas.resetAfter("drawAbove");
        drawDebugLines(canvas, world);
        drawHud(canvas.useScreen(), world);
        canvas.resetAfter("drawHud");
        if (replayBar != null) {
            replayBar.update(stage);
        }
        stage.endFrame();
    }

    private void drawDebugLines(Canvas canvas, World world) {
        float width =
                DEBUG_LINE_POINTS * camera().height() / camera().screenSize().y();
        for (DebugLines.Line line : world.debug().lines()) {
            canvas.line(
                    line.color(),
                    width,
                    line.from().x(),
                    line.from().y(),
                    line.to().x(),
                    line.to().y());
        }
    }

    private static <T> void drawLayer(Layer<T> layer, Canvas canvas, World world) {
        for (T actor : world.all(layer.type)) {
            Transform transform = ((Actor) actor).transform();
            Vec3 position = transform.worldPosition();
            canvas.translate(position.x(), position.y());
            if (!layer.upright) {
                Vec3 scale = transform.worldScale();
                canvas.rotate(transform.worldRotation().rotate(Vec3.X).xy().angle())
                        .scale(scale.x(), scale.y());
            }
            layer.view.accept(canvas, actor);
            canvas.resetAfter(layer.name);
        }
    }
}
