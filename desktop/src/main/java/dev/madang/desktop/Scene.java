package dev.madang.desktop;

import dev.madang.animation.Animated;
import dev.madang.animation.Pose;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Primitive;
import dev.madang.desktop.internal.Arguments;
import dev.madang.desktop.internal.scene.Deformations;
import dev.madang.desktop.internal.scene.DrawState;
import dev.madang.desktop.internal.scene.LinearColor;
import dev.madang.desktop.internal.scene.SceneList;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;

/**
 * Takes the meshes and lights of one 3D frame, in any order; it culls, sorts and instances them. Lengths are metres and
 * angles degrees, and all goes through the current transform. Main thread only, and only in the method that was handed
 * the scene.
 *
 * <pre>{@code
 * scene.push().scale(10, 0.1f, 10);
 * scene.draw(Primitive.CUBE, Material.of(Colors.SILVER));
 * scene.pop();
 * scene.push().translate(0, 2, 0);
 * scene.pointLight(Colors.GOLD, 4, 8);
 * scene.pop();
 * }</pre>
 */
public final class Scene {
    private static final int MAX_DEPTH = 1024;
    private static final DrawState FRESH = new DrawState();
    private static final Material BEAM = Material.unlit(Colors.WHITE);

    private final SceneList list;
    private final List<DrawState> stack = new ArrayList<>(List.of(new DrawState()));
    private final Map<Model, Pose> poses = new WeakHashMap<>();
    private final Quaternionf turn = new Quaternionf();
    private final Matrix4x3f bone = new Matrix4x3f();
    private final float[] rows = new float[12];
    private DrawState top = stack.get(0);
    private int depth;

    Scene(SceneList list) {
        this.list = list;
    }

    /** Saves the transform, the tint, the layer and the shadow setting, for a {@link #pop} that must follow. */
    public Scene push() {
        if (++depth > MAX_DEPTH) {
            throw new IllegalStateException("scene.push() is " + MAX_DEPTH + " deep; each one needs a pop()");
        }
        if (depth == stack.size()) {
            stack.add(new DrawState());
        }
        stack.get(depth).set(top);
        top = stack.get(depth);
        return this;
    }

    /**
     * Goes back to what the matching {@link #push} saved.
     *
     * @throws IllegalStateException if there is none
     */
    public void pop() {
        if (depth == 0) {
            throw new IllegalStateException("scene.pop() has no push() before it");
        }
        top = stack.get(--depth);
    }

    /** Moves the origin by some metres along the current axes, for what follows. */
    public Scene translate(float x, float y, float z) {
        top.transform.translate(x, y, z);
        return this;
    }

    /** Moves the origin to a place in the current space, for what follows. */
    public Scene translate(Vec3 offset) {
        return translate(offset.x(), offset.y(), offset.z());
    }

    /** Turns what follows about the origin. */
    public Scene rotate(Quat rotation) {
        top.transform.rotate(turn.set(rotation.x(), rotation.y(), rotation.z(), rotation.w()));
        return this;
    }

    /** Enlarges what follows about the origin. A light's range stays as it is. */
    public Scene scale(float factor) {
        return scale(factor, factor, factor);
    }

    /** Stretches each axis by itself. A negative factor mirrors. */
    public Scene scale(float x, float y, float z) {
        top.transform.scale(x, y, z);
        return this;
    }

    /**
     * Moves to a bone of a pose, as for a sword in a hand. The transform must be the one that the model was drawn with.
     * The bone's scale at rest is left out, so that what it holds keeps its size under a scaled armature.
     */
    public Scene attach(Pose pose, String boneName) {
        pose.socket(pose.skeleton().indexOf(boneName), rows, 0);
        return appendRows();
    }

    /** Replaces the transform with none, so that what follows is in the world's space. A {@link #pop} undoes it. */
    public Scene useWorld() {
        top.transform.identity();
        return this;
    }

    /** Multiplies the albedo of what follows; at first white. An alpha below 1 makes it transparent. */
    public Scene setTint(Color tint) {
        LinearColor.put(tint, 1, top.tint, 0);
        top.tint[3] = tint.alpha();
        return this;
    }

    /** Puts the meshes and lights that follow on a layer from 0, as at first, to 31. See {@link Camera3D#setLayers}. */
    public Scene setLayer(int layer) {
        if (layer < 0 || layer >= Integer.SIZE) {
            throw new IllegalArgumentException("A layer is from 0 to 31, not " + layer);
        }
        top.layerBit = 1 << layer;
        return this;
    }

    /** Sets whether the solid meshes that follow block the sun, as they do at first. */
    public Scene setCastsShadow(boolean castsShadow) {
        top.castsShadow = castsShadow;
        return this;
    }

    /**
     * Draws a mesh. Those that share a mesh, and whose materials differ only in albedo, take one call to the driver.
     */
    public Scene draw(Mesh mesh, Material material) {
        list.add(top, mesh, material);
        return this;
    }

    /** Draws one of the built-in shapes at the origin. Scale the scene first to size it. */
    public Scene draw(Primitive primitive, Material material) {
        return draw(primitive.mesh(), material);
    }

    /** Draws a model at rest. */
    public Scene draw(Model model) {
        return draw(model, pose(model));
    }

    /**
     * Draws a model in a pose, which is read at once and may then be used again.
     *
     * @throws IllegalArgumentException if the pose is of another model's skeleton
     */
    public Scene draw(Model model, Pose pose) {

        if (pose.skeleton() != model.skeleton()) {
            throw new IllegalArgumentException(
                    "The pose is of another model's skeleton; get one from scene.pose(model)");
        }
        for (Model.Part part : model.parts()) {
            push();
            // The joints alone place a skinned mesh.
            if (part.skin() == null) {
                pose.matrix(part.bone(), rows, 0);
                appendRows();
            }
            list.add(top, part, pose);
            pop();
        }
        return this;
    }

    /** Returns a model's pose at rest, to be changed and drawn. The next call for that model reuses the object. */
    public Pose pose(Model model) {
        Pose pose = poses.computeIfAbsent(model, key -> new Pose(key.skeleton()));
        pose.reset();
        return pose;
    }

    /** Returns a model's pose as a clip player or an animator has it now. The next call for that model reuses the object. */
    public Pose pose(Model model, Animated animated) {
        Pose pose = pose(model);
        animated.pose(pose, model::motion);
        return pose;
    }

    /** Draws an unlit rod that casts no shadow, such as a laser. */
    public Scene line(Color color, float width, Vec3 from, Vec3 to) {
        Vec3 along = to.minus(from);
        push().translate(from.lerp(to, 0.5f))
                .rotate(Quat.fromTo(Vec3.Y, along))
                .scale(width, along.length(), width)
                .setTint(color)
                .setCastsShadow(false)
                .draw(Primitive.CYLINDER, BEAM)
                .pop();
        return this;
    }

    /** Shines along +Z from infinitely far away, as a second sun that casts no shadows. */
    public Scene directionalLight(Color color, float strength) {
        return light(color, strength, 0, 360, 360);
    }

    /** Shines all round from the origin. It has its strength at 1 m, falls with the square of distance, and ends at a range. */
    public Scene pointLight(Color color, float strength, float range) {
        return light(color, strength, Arguments.aboveZero("A light's range", range), 360, 360);
    }

    /** Shines as a point light does, along +Z: fully within one cone, and fading out to another. Both are whole widths. */
    public Scene spotLight(Color color, float strength, float range, float innerDegrees, float outerDegrees) {
        if (!(0 <= innerDegrees && innerDegrees <= outerDegrees && outerDegrees <= 180)) {
            throw new IllegalArgumentException("A spot light's cones must rise from 0 to at most 180 degrees, but are "
                    + innerDegrees + " and " + outerDegrees);
        }
        return light(color, strength, Arguments.aboveZero("A light's range", range), innerDegrees, outerDegrees);
    }

    void resetAfter(String culprit) {
        int left = depth;
        depth = 0;
        top = stack.get(0);
        top.set(FRESH);
        if (left > 0) {
            throw new IllegalStateException(culprit + " left " + left + " scene.push() without a pop()");
        }
    }

    private Scene appendRows() {
        top.transform.mul(Deformations.fromRows(rows, bone));
        return this;
    }

    private Scene light(Color color, float strength, float range, float inner, float outer) {
        list.lights.add(top, color, Arguments.fromZero("A light's strength", strength), range, inner, outer);
        return this;
    }
}
