package dev.madang.assets.model;

import dev.madang.assets.internal.index.MeshIndex;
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
        Subsystem.link(this, mesh -> MeshIndex.of(mesh.world()));
    }

    public MeshComponent(Look look) {
        this();
        this.look = look;
    }

    public @Nullable Look look() {
        return look;
    }

    public MeshComponent setLook(@Nullable Look look) {
        this.look = look;
        return this;
    }

    public Color tint() {
        return tint;
    }

    /** Multiplies the albedo; at first white. An alpha below 1 makes it transparent. */
    public MeshComponent setTint(Color tint) {
        this.tint = tint;
        return this;
    }

    public Vec3 offset() {
        return offset;
    }

    /** Moves it from its actor or its bone, in metres of their space. A bone's scale at rest does not count. */
    public MeshComponent setOffset(Vec3 offset) {
        this.offset = offset;
        return this;
    }

    public Quat rotation() {
        return rotation;
    }

    public MeshComponent setRotation(Quat rotation) {
        this.rotation = rotation.normalized();
        return this;
    }

    public Vec3 scale() {
        return scale;
    }

    public MeshComponent setScale(Vec3 scale) {
        this.scale = scale;
        return this;
    }

    public int layer() {
        return layer;
    }

    /** Puts it on a layer from 0, as at first, to 31, which a camera may leave out. These are not the physics layers. */
    public MeshComponent setLayer(int layer) {
        if (layer < 0 || layer >= Integer.SIZE) {
            throw new IllegalArgumentException(this + ": a layer is from 0 to 31, not " + layer);
        }
        this.layer = layer;
        return this;
    }

    public boolean castsShadow() {
        return castsShadow;
    }

    public MeshComponent setCastsShadow(boolean castsShadow) {
        this.castsShadow = castsShadow;
        return this;
    }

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
