package dev.madang.assets.model;

import dev.madang.assets.internal.index.LookIndex;
import dev.madang.internal.engine.Subsystem;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.state.Replicated;
import dev.madang.world.Component;
import org.jspecify.annotations.Nullable;

/**
 * Shows a {@link Look} at its actor while enabled, in a 3D game, with no view to write. A model is posed by the actor's
 * clip player or animator. All its settings are replicated state. Use it on the world's thread.
 *
 * <pre>{@code
 * static final Look LOOK = Look.ofModel("arena.crate", "crate.glb");
 * // ...
 * add(new MeshComponent(LOOK));
 * }</pre>
 */
public final class MeshComponent extends Component {
    @Replicated
    private @Nullable Look look;

    @Replicated
    private Color tint = Colors.WHITE;

    @Replicated
    private Vec3 offset = Vec3.ZERO;

    @Replicated
    private Quat rotation = Quat.IDENTITY;

    @Replicated
    private Vec3 scale = Vec3.ONE;

    @Replicated
    private int layer;

    @Replicated
    private boolean castsShadow = true;

    @Replicated
    private @Nullable String bone;

    /** Creates one that shows nothing yet. */
    public MeshComponent() {
        Subsystem.link(this, mesh -> LookIndex.of(mesh.world()));
    }

    /** Creates one that shows a look at its actor, untinted and with a shadow. */
    public MeshComponent(Look look) {
        this();
        this.look = look;
    }

    /** Returns what it shows, or null for nothing. */
    public @Nullable Look look() {
        return look;
    }

    /** Changes what it shows; null shows nothing. */
    public MeshComponent setLook(@Nullable Look look) {
        this.look = look;
        return this;
    }

    /** Returns what multiplies the albedo; by default white. */
    public Color tint() {
        return tint;
    }

    /** Multiplies the albedo; at first white. An alpha below 1 makes it transparent. */
    public MeshComponent setTint(Color tint) {
        this.tint = tint;
        return this;
    }

    /** Returns how far it is from its actor or its bone, in metres of their space; by default zero. */
    public Vec3 offset() {
        return offset;
    }

    /** Moves it from its actor or its bone, in metres of their space. A bone's scale at rest does not count. */
    public MeshComponent setOffset(Vec3 offset) {
        this.offset = offset;
        return this;
    }

    /** Returns how it is turned from its actor or its bone; by default not at all. */
    public Quat rotation() {
        return rotation;
    }

    /** Turns it from its actor or its bone, as for a model that faces the wrong way. The rotation is normalised. */
    public MeshComponent setRotation(Quat rotation) {
        this.rotation = rotation.normalized();
        return this;
    }

    /** Returns its size along its own axes; by default 1 on each. */
    public Vec3 scale() {
        return scale;
    }

    /** Stretches it along its own axes. Unlike the actor's scale, this leaves colliders and children as they are. */
    public MeshComponent setScale(Vec3 scale) {
        this.scale = scale;
        return this;
    }

    /** Returns its drawing layer, from 0 to 31; by default 0. */
    public int layer() {
        return layer;
    }

    /**
     * Puts it on a layer from 0, as at first, to 31, which a camera may leave out. These are not the physics layers.
     *
     * @throws IllegalArgumentException for any other number
     */
    public MeshComponent setLayer(int layer) {
        if (layer < 0 || layer >= Integer.SIZE) {
            throw new IllegalArgumentException(this + ": a layer is from 0 to 31, not " + layer);
        }
        this.layer = layer;
        return this;
    }

    /** Tells whether it casts a shadow, as it does by default. */
    public boolean castsShadow() {
        return castsShadow;
    }

    /** Says whether it casts a shadow. Turn that off for what is small or flat, such as a decal. */
    public MeshComponent setCastsShadow(boolean castsShadow) {
        this.castsShadow = castsShadow;
        return this;
    }

    /** Returns the name of the bone that it is attached to, or null. */
    public @Nullable String bone() {
        return bone;
    }

    /**
     * Attaches it to a bone of the first model that this actor shows, or else its parent, whose child's transform then
     * counts from that bone. Only the picture follows. Null detaches it.
     */
    public MeshComponent setBone(@Nullable String bone) {
        this.bone = bone;
        return this;
    }
}
