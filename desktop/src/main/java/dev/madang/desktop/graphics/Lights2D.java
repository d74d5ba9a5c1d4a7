package dev.madang.desktop.graphics;

import dev.madang.desktop.Canvas;
import dev.madang.desktop.internal.Arguments;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.draw.CanvasBridge;
import dev.madang.desktop.internal.draw.CanvasWriter;
import dev.madang.desktop.internal.draw.Covering;
import dev.madang.desktop.internal.draw.Lamp;
import dev.madang.desktop.internal.draw.TileSnapper;
import dev.madang.desktop.internal.light.LightFans;
import dev.madang.desktop.internal.light.Occluders;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import dev.madang.state.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Coloured lights, with shadows from the cells of a grid. In each frame, add the lights with {@link #point} and {@link
 * #cone}, and then {@link #draw} them over the world. What is drawn after that, such as the HUD, is not lit. Where lights
 * overlap it is brighter, at most to a thing's own colours. Places and lengths are the units of the canvas that draws them. They are only
 * looked at, and are not state. Main thread only.
 */
public final class Lights2D {
    /** The most lights in one frame. */
    public static final int MAX_COUNT = 10_000;

    private final List<Lamp> lamps = new ArrayList<>();
    private final Occluders occluders = new Occluders();
    private final LightFans fans = new LightFans(occluders);
    private final TileSnapper view = new TileSnapper();
    private Color ambient = Color.hex(0x333333);

    /** Makes lights that cast no shadows, with a dim grey between them. */
    public Lights2D() {}

    /** Sets the light that is everywhere, shadows included. Black hides what is unlit, and white is full day. */
    public Lights2D setAmbient(Color ambient) {
        this.ambient = ambient;
        return this;
    }

    /**
     * Has some cells of a grid cast shadows. Those that face a light are lit themselves, and the one that a light is in does
     * not block it. Edits are followed, and only cells near a light are read. It is cheap to call in each frame, as a game
     * with several levels should.
     *
     * @param blocksLight must always give the same answer for the same value. Given another object than last time, as a
     *     lambda that captures is, the cells near lights are read again.
     * @param origin the bottom left corner of cell (0, 0), from which cells count right and up
     */
    public <T> Lights2D setOccluders(Grid<T> grid, Predicate<? super T> blocksLight, Vec2 origin, float cellSize) {
        occluders.set(
                grid,
                blocksLight,
                Arguments.finite("The occluders' origin", origin),
                Arguments.aboveZero("The occluders' cell size", cellSize));
        return this;
    }

    /** Goes back to having no shadows. */
    public Lights2D clearOccluders() {
        occluders.clear();
        return this;
    }

    /** Adds a light for this frame that shines every way, and fades to nothing at a radius. Its alpha is its strength. */
    public void point(Color color, Vec2 position, float radius) {
        cone(color, position, radius, 0, 360);
    }

    /**
     * Adds a beam with soft sides for this frame.
     *
     * @param degrees where its middle points, counter-clockwise from +X
     * @param spreadDegrees its whole width
     */
    public void cone(Color color, Vec2 position, float radius, float degrees, float spreadDegrees) {
        if (lamps.size() == MAX_COUNT) {
            throw new IllegalStateException(
                    "There are over " + MAX_COUNT + " lights; call draw in each frame that adds any");
        }
        lamps.add(new Lamp(
                color,
                Arguments.finite("A light's position", position),
                Arguments.fromZero("A light's radius", radius),
                degrees,
                Arguments.fromZero("A light's spread", spreadDegrees)));
    }

    /** Lights all that has been drawn so far, whatever its order, and forgets this frame's lights. */
    public void draw(Canvas canvas) {
        CanvasWriter writer = CanvasBridge.INSTANCE.writerOf(canvas);
        Viewport window = writer.camera.viewport;
        List<Covering.LitArea> lit = new ArrayList<>();
        occluders.catchUp();
        if (view.begin(writer.toPixels(), window.width(), window.height(), false)) {
            for (Lamp lamp : lamps) {
                Vec2 at = lamp.position();
                if (lamp.radius() > 0 && lamp.spread() > 0 && view.sees(at.x(), at.y(), lamp.radius())) {
                    lit.add(new Covering.LitArea(lamp, fans.around(at, lamp.radius())));
                }
            }
        }
        lamps.clear();
        writer.cover(new Covering.Light(ambient, lit));
    }
}
