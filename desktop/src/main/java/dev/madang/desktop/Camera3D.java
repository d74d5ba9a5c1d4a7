package dev.madang.desktop;

import dev.madang.desktop.internal.Arguments;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.scene.CameraFrustum;
import dev.madang.desktop.internal.scene.CameraProjection;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.math.Color;
import dev.madang.math.DampedVec3;
import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Where a 3D picture is seen from. It looks along its own +Z, and starts at (0, 2, 6) facing the origin, 60 degrees
 * high. A frame is drawn through the camera as it is at that frame's end. Main thread only.
 *
 * <pre>{@code
 * camera().follow(Vec3.ZERO, new Vec3(0, 3, 6), 0.2f);
 * }</pre>
 */
public final class Camera3D {
    /**
     * A half line in the world, as for picking what lies under the cursor.
     *
     * @param origin where it starts, in metres
     * @param direction of length 1
     */
    public record Ray(Vec3 origin, Vec3 direction) {
        /** Returns the point that lies some metres along it. */
        public Vec3 at(float distance) {
            return origin.plus(direction.times(distance));
        }
    }

    private static final float STEEPEST_PITCH = 89;

    private final Stage stage;
    private Vec3 position = new Vec3(0, 2, 6);
    private Quat rotation = Quat.lookRotation(position.times(-1), Vec3.Y);
    private CameraProjection projection = new CameraProjection(false, 60, 0.1f, 1000);
    private int layers = -1;
    private Vec2 areaFrom = Vec2.ZERO;
    private Vec2 areaTo = Vec2.ONE;
    private @Nullable DampedVec3 following;
    private boolean enabled = true;

    Camera3D(Stage stage) {
        this.stage = stage;
    }

    /** Returns where it is in the world, in metres. */
    public Vec3 position() {
        return position;
    }

    /**
     * Moves it, in metres, without turning it.
     *
     * @throws IllegalArgumentException if the position is not finite
     */
    public Camera3D setPosition(Vec3 position) {
        this.position = Arguments.finite("The camera's position", position);
        following = null;
        return this;
    }

    /** Returns the rotation from its own space, where it looks along +Z with +Y up, to the world. */
    public Quat rotation() {
        return rotation;
    }

    /**
     * Turns it so that it looks along the rotated +Z. Unlike {@link #lookAt} and {@link #turn}, this can roll it.
     *
     * @throws IllegalArgumentException if the rotation is not finite
     */
    public Camera3D setRotation(Quat rotation) {
        Arguments.fromZero("The length of the camera's rotation", rotation.length());
        this.rotation = rotation.normalized();
        return this;
    }

    /** Returns the direction that it looks in. */
    public Vec3 forward() {
        return rotation.rotate(Vec3.Z);
    }

    /** Returns the direction of the picture's right. */
    public Vec3 right() {
        return rotation.rotate(Vec3.X).times(-1);
    }

    /** Turns towards a point, and stays level. */
    public Camera3D lookAt(Vec3 target) {
        return setRotation(Quat.lookRotation(
                Arguments.finite("The camera's target", target).minus(position), Vec3.Y));
    }

    /** Looks some degrees to the right and up, as with the mouse. It stays level, and stops short of the vertical. */
    public Camera3D turn(Vec2 degrees) {
        Vec3 euler = rotation.toEuler();
        float down = Maths.clamp(Maths.deltaAngle(0, euler.x()) - degrees.y(), -STEEPEST_PITCH, STEEPEST_PITCH);
        return setRotation(Quat.fromEuler(down, euler.y() - degrees.x(), 0));
    }

    /** Moves, without turning, to where a target is straight ahead at a distance. With {@link #turn}, it orbits. */
    public Camera3D orbit(Vec3 target, float distance) {
        return setPosition(target.minus(forward().times(distance)));
    }

    /**
     * Eases towards a place at an offset from a target, about {@code lagSeconds} behind it, and looks at the target. Call
     * it once a frame. The first call, and the first after any other move, goes straight there.
     */
    public Camera3D follow(Vec3 target, Vec3 offset, float lagSeconds) {
        Vec3 place = target.plus(offset);
        DampedVec3 next = following == null
                ? DampedVec3.at(place)
                : following.towards(place, lagSeconds, (float) stage.deltaTime);
        setPosition(next.value()).lookAt(target);
        following = next;
        return this;
    }

    /**
     * Makes far things smaller, in a view that is some degrees high. It starts with 60, and 45 to 75 is usual.
     *
     * @throws IllegalArgumentException unless it is between 0 and 180
     */
    public Camera3D setPerspective(float degrees) {
        if (!(degrees > 0 && degrees < 180)) {
            throw new IllegalArgumentException("The field of view must be between 0 and 180 degrees, not " + degrees);
        }
        projection = new CameraProjection(false, degrees, projection.near(), projection.far());
        return this;
    }

    /** Makes things one size at any distance, in a view that is some metres high. */
    public Camera3D setOrthographic(float metres) {
        projection = new CameraProjection(
                true, Arguments.aboveZero("The camera's height", metres), projection.near(), projection.far());
        return this;
    }

    /**
     * Sets the nearest and the farthest metres that it sees; at first 0.1 and 1,000. A near distance that is very small
     * makes far surfaces flicker.
     *
     * @throws IllegalArgumentException unless {@code 0 < near < far}
     */
    public Camera3D setRange(float near, float far) {
        Arguments.aboveZero("The camera's near distance", near);
        Arguments.aboveZero("The camera's far distance less its near one", far - near);
        projection = new CameraProjection(projection.orthographic(), projection.size(), near, far);
        return this;
    }

    /** Sees only what is on a {@link Scene#setLayer layer} whose bit is set in a mask; at first all. */
    public Camera3D setLayers(int mask) {
        layers = mask;
        return this;
    }

    /** Fills only a part of the window, which runs from (0, 0) at its bottom left to (1, 1). */
    public Camera3D setArea(Vec2 bottomLeft, Vec2 topRight) {
        Arguments.aboveZero("The width of the camera's area", topRight.x() - bottomLeft.x());
        Arguments.aboveZero("The height of the camera's area", topRight.y() - bottomLeft.y());
        areaFrom = bottomLeft;
        areaTo = topRight;
        return this;
    }

    /** A disabled camera draws nothing. */
    public Camera3D setEnabled(boolean enabled) {
        this.enabled = enabled;
        return this;
    }

    /** Returns what lies under a place in points from the window's bottom left, such as {@link Input#screenCursor}. */
    public Ray ray(Vec2 onScreen) {
        Vec2 size = areaSize();
        Vec2 offset = onScreen.minus(areaMiddle()).times(2 * projection.halfHeight(1) / size.y());
        Vec3 aside = rotation.rotate(new Vec3(-offset.x(), offset.y(), 0));
        return projection.orthographic()
                ? new Ray(position.plus(aside), forward())
                : new Ray(position, forward().plus(aside).normalized());
    }

    /** Takes a place in the world to points from the window's bottom left, or to null if it is behind the camera. */
    public @Nullable Vec2 toScreen(Vec3 inWorld) {
        return depthOf(inWorld) > 0 ? project(inWorld) : null;
    }

    /** Draws the part of a line that is in front of the camera, on a canvas that is in points. */
    void drawLine(Canvas canvas, Color color, float width, Vec3 from, Vec3 to) {
        float fromDepth = depthOf(from) - projection.near();
        float toDepth = depthOf(to) - projection.near();
        if (fromDepth > 0 || toDepth > 0) {
            Vec3 crossing = from.lerp(to, Maths.inverseLerp(fromDepth, toDepth, 0));
            Vec2 start = project(fromDepth > 0 ? from : crossing);
            Vec2 end = project(toDepth > 0 ? to : crossing);
            Vec2 middle = areaMiddle();
            Vec2 size = areaSize();
            canvas.clip(middle.x(), middle.y(), size.x(), size.y())
                    .line(color, width, start.x(), start.y(), end.x(), end.y());
        }
    }

    /** Returns what it sees now, or null while it is disabled. */
    @Nullable
    CameraFrustum frustum() {
        if (!enabled) {
            return null;
        }
        Viewport viewport = stage.cameraState.viewport;
        int x = Math.round(areaFrom.x() * viewport.width());
        int y = Math.round(areaFrom.y() * viewport.height());
        int width = Math.max(1, Math.round(areaTo.x() * viewport.width()) - x);
        int height = Math.max(1, Math.round(areaTo.y() * viewport.height()) - y);
        return new CameraFrustum(position, rotation, projection, new CameraFrustum.Pixels(x, y, width, height), layers);
    }

    private float depthOf(Vec3 inWorld) {
        return inWorld.minus(position).dot(forward());
    }

    private Vec2 project(Vec3 inWorld) {
        Vec3 local = rotation.inverse().rotate(inWorld.minus(position));
        return new Vec2(-local.x(), local.y())
                .times(areaSize().y() / (2 * projection.halfHeight(local.z())))
                .plus(areaMiddle());
    }

    private Vec2 areaMiddle() {
        return areaFrom.lerp(areaTo, 0.5f).times(stage.cameraState.screenSize());
    }

    private Vec2 areaSize() {
        return areaTo.minus(areaFrom).times(stage.cameraState.screenSize());
    }
}
