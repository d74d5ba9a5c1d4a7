package dev.madang.desktop;

import dev.madang.desktop.internal.Arguments;
import dev.madang.desktop.internal.draw.CameraState;
import dev.madang.math.Color;
import dev.madang.math.DampedVec2;
import dev.madang.math.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * Which part of the world fills the window, and what lies behind it. Nothing is ever stretched: the view's width
 * follows from the window's shape, or from {@link #setAspect}. A change applies to what is drawn after it. Main thread
 * only.
 *
 * <pre>{@code
 * camera().setHeight(10).follow(position, 0.2f);
 * }</pre>
 */
public final class Camera2D {
    private final CameraState state;
    private @Nullable DampedVec2 following;

    Camera2D(CameraState state) {
        this.state = state;
    }

    /** Returns the point of the world that is in the middle of the window, within the {@link #setBounds bounds}. */
    public Vec2 center() {
        return state.center();
    }

    /**
     * Sets the point of the world that is in the middle of the window; at first the origin.
     *
     * @throws IllegalArgumentException if it is not finite
     */
    public Camera2D setCenter(Vec2 center) {
        if (!Float.isFinite(center.x() + center.y())) {
            throw new IllegalArgumentException("The camera's centre must be finite, but is " + center);
        }
        state.wantedCenter = center;
        following = null;
        return changed();
    }

    /**
     * Eases the centre towards a target, about {@code lagSeconds} behind it. Call it once a frame. The first call, and
     * the first after {@link #setCenter}, goes straight there. A lag of 0.1 to 0.3 is usual.
     */
    public Camera2D follow(Vec2 target, float lagSeconds) {
        DampedVec2 next =
                following == null ? DampedVec2.at(target) : following.towards(target, lagSeconds, state.frameSeconds);
        setCenter(next.value());
        following = next;
        return this;
    }

    /**
     * Keeps the view inside a box of the world. Where the view is the larger, the box is in its middle.
     *
     * @throws IllegalArgumentException if {@code topRight} is left of {@code bottomLeft} or below it
     */
    public Camera2D setBounds(Vec2 bottomLeft, Vec2 topRight) {
        if (!(bottomLeft.x() <= topRight.x() && bottomLeft.y() <= topRight.y())) {
            throw new IllegalArgumentException(
                    "The camera's bounds go from bottom left to top right, not " + bottomLeft + " to " + topRight);
        }
        state.least = bottomLeft;
        state.most = topRight;
        return changed();
    }

    /**
     * Shakes the picture from the next frame on, by up to {@code strength} world units along each axis, and dies away over some
     * seconds. A hit is usually a fiftieth of the view's height for 0.3 s. A weaker shake does not cut a stronger one short.
     * The picture stays within the bounds, and the centre, {@link #toWorld}, {@link #toScreen} and the cursor ignore it, so a
     * player's aim holds still.
     */
    public Camera2D shake(float strength, float seconds) {
        state.shake.start(
                Arguments.fromZero("A shake's strength", strength), Arguments.aboveZero("A shake's length", seconds));
        return this;
    }

    /** Returns the view's width in world units. */
    public float width() {
        return state.width();
    }

    /** Returns the view's height in world units. In pixel-exact mode it is only near the height that was set. */
    public float height() {
        return state.height();
    }

    /**
     * Sets how many world units the view is high; at first 2.
     *
     * @throws IllegalArgumentException unless it is finite and above 0
     */
    public Camera2D setHeight(float height) {
        state.wantedHeight = Arguments.aboveZero("The camera's height", height);
        return changed();
    }

    /** Makes things {@code factor} times as large, and keeps one point of the world where it is in the window. */
    public Camera2D zoom(float factor, Vec2 fixedPoint) {
        Vec2 offset = center().minus(fixedPoint).times(state.pixelsPerUnit());
        setHeight(state.wantedHeight / factor);
        return setCenter(fixedPoint.plus(offset.times(1 / state.pixelsPerUnit())));
    }

    /** Fixes the view's width ÷ height, with black bars where the window has another shape; 0, as at first, for none. */
    public Camera2D setAspect(float aspect) {
        state.aspect = Arguments.fromZero("The camera's aspect", aspect);
        return changed();
    }

    /**
     * Draws sprites as pixel art that has this many pixels to the world unit: unfiltered, on whole pixels of the
     * monitor, and enlarged by a whole number. 0, as at first, turns that off.
     */
    public Camera2D setPixelExact(float artPixelsPerUnit) {
        state.artPixelsPerUnit = Arguments.fromZero("The pixels per unit", artPixelsPerUnit);
        return changed();
    }

    /** Sets the colour behind everything; at first white. */
    public Camera2D setBackground(Color background) {
        state.background = background;
        return this;
    }

    /** Shows the axes and a grid behind everything, with lines this many world units apart; 0, as at first, for none. */
    public Camera2D setGrid(float spacing) {
        state.gridSpacing = Arguments.fromZero("The grid's spacing", spacing);
        return this;
    }

    /** Takes points from the window's bottom left to the world. */
    public Vec2 toWorld(Vec2 onScreen) {
        return state.toWorld(onScreen);
    }

    /** Takes a place in the world to points from the window's bottom left. */
    public Vec2 toScreen(Vec2 inWorld) {
        return state.toScreen(inWorld);
    }

    private Camera2D changed() {
        state.onChange.run();
        return this;
    }
}
