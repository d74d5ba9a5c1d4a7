package dev.madang.desktop;

import dev.madang.desktop.internal.views.SpriteViews;
import dev.madang.internal.registry.Catalog;
import dev.madang.math.Color;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.DebugLines;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * How a 2D game looks and is controlled. In your constructor, {@link #add} a view for each class of actor and {@link
 * #control} each class of pawn. A frame is {@link #drawBelow}, the sprite components, which draw themselves, the views
 * in the order added, {@link #drawAbove} and {@link #drawHud}; each gets a fresh canvas state. Main thread only.
 *
 * <pre>{@code
 * MeadowViews() {
 *     // ...
 *     control(Firefly.class, (input, firefly) -> new Controls(input.movement()));
 *     add(Star.class, this::star);
 *     add(Firefly.class, this::firefly);
 * }
 * // ...
 * private void star(Canvas canvas, Star star) {
 *     canvas.fillCircle(Colors.GOLD.withAlpha(0.1f), 0.42f);
 *     canvas.rotate(90 * time()).fillStar(Colors.GOLD, 0.3f, 0.15f);
 * }
 * }</pre>
 */
public abstract class Views2D extends GameViews {
    private record Layer<T>(Class<T> type, boolean upright, BiConsumer<Canvas, ? super T> view, String name) {}

    private final List<Layer<?>> layers = new ArrayList<>();
    private final SpriteViews sprites = new SpriteViews(stage);

    /** The window is not open yet, and there is no world, so a subclass's constructor only sets things up. */
    protected Views2D() {}

    /** Draws each actor of a class or interface, oldest first, with the canvas at its world position, angle and scale. */
    protected final <T> void add(Class<T> type, BiConsumer<Canvas, ? super T> view) {
        layers.add(new Layer<>(type, false, view, "The view of " + type.getSimpleName()));
    }

    /** Adds a view that follows only the actor's position, and neither turns nor scales: a name, or a health bar. */
    protected final <T> void addUpright(Class<T> type, BiConsumer<Canvas, ? super T> view) {
        layers.add(new Layer<>(type, true, view, "The upright view of " + type.getSimpleName()));
    }

    /** Runs first in a frame, in world space: move the camera here, and then draw the ground. */
    protected void drawBelow(Canvas canvas, World world) {}

    /** Draws over the actors, in world space, whatever their order. The world's {@link DebugLines} follow it. */
    protected void drawAbove(Canvas canvas, World world) {}

    /** Returns the camera, which starts on the origin and 2 units high. Move it in {@link #drawBelow}. */
    protected final Camera2D camera() {
        return stage.camera;
    }

    @Override
    final void preload() {
        sprites.preload(new Catalog(getClass()).definitions());
    }

    @Override
    final void drawWorld(World world) {
        Canvas canvas = stage.canvas;
        drawBelow(canvas, world);
        stage.writer.resetAfter("drawBelow");
        stage.beginPass();
        sprites.draw(world);
        for (Layer<?> layer : layers) {
            drawLayer(layer, canvas, world);
        }
        drawAbove(stage.beginPass(), world);
        stage.writer.resetAfter("drawAbove");
    }

    @Override
    final void drawLine(Color color, Vec3 from, Vec3 to) {
        float width = DEBUG_LINE_POINTS * stage.cameraState.unitsPerPoint();
        stage.canvas.line(color, width, from.x(), from.y(), to.x(), to.y());
    }

    @Override
    final Vec3 eye() {
        return camera().center().withZ(0);
    }

    @Override
    final float heightAt(Vec3 place) {
        return camera().height();
    }

    private <T> void drawLayer(Layer<T> layer, Canvas canvas, World world) {
        for (T actor : world.all(layer.type)) {
            SpriteViews.place(canvas, ((Actor) actor).transform(), layer.upright);
            layer.view.accept(canvas, actor);
            stage.writer.resetAfter(layer.name);
        }
    }
}
