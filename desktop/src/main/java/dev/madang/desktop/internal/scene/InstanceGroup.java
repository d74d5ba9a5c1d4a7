package dev.madang.desktop.internal.scene;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Mesh;
import dev.madang.math.Vec3;
import java.util.Arrays;
import org.joml.FrustumIntersection;
import org.joml.Matrix4x3f;
import org.joml.Vector4f;

/** The instances of one mesh and one material in a frame, which one call can draw. */
public final class InstanceGroup {
    /** An instance is three rows of its transform, its linear albedo, three values of {@link Deformations} and its tint's alpha. */
    public static final int FLOATS = 20;

    static final int MIRRORED = 1;
    static final int FADED = 2;
    static final int SKINNED = 4;
    static final int VARIANTS = 8;

    public final Mesh mesh;
    /** Its albedo is white, since each instance has its own. */
    public final Material material;

    public final Material.Blend blend;
    /** Whether the transforms turn the mesh inside out, so that fronts run clockwise. */
    public final boolean mirrored;

    /** Whether the tints have an alpha below 1. */
    public final boolean faded;

    public final boolean skinned;
    public final FloatList instances = new FloatList();
    private final FloatList spheres = new FloatList();
    private int[] layerBits = new int[4];
    private boolean[] casters = new boolean[4];
    private int count;
    private boolean stretched;

    InstanceGroup(Mesh mesh, Material material, int variant) {
        this.mesh = mesh;
        this.material = material;
        faded = (variant & FADED) != 0;
        blend = faded && material.blend() != Material.Blend.ADDITIVE ? Material.Blend.TRANSPARENT : material.blend();
        mirrored = (variant & MIRRORED) != 0;
        skinned = (variant & SKINNED) != 0;
    }

    public int count() {
        return count;
    }

    /** Tells whether any instance is scaled unevenly or extremely, so that its transform cannot turn its normals. */
    public boolean isStretched() {
        return stretched;
    }

    public boolean isSolid() {
        return blend == Material.Blend.OPAQUE || blend == Material.Blend.CUTOUT;
    }

    public boolean isSeen(int instance, FrustumIntersection frustum, int layers) {
        float[] all = spheres.values;
        int at = 4 * instance;
        return (layerBits[instance] & layers) != 0
                && frustum.testSphere(all[at], all[at + 1], all[at + 2], all[at + 3]);
    }

    public boolean castsShadow(int instance) {
        return casters[instance];
    }

    /** Returns how far an instance's middle is in front of a camera. */
    public float depth(int instance, CameraFrustum view) {
        float[] all = spheres.values;
        int at = 4 * instance;
        return view.depthOf(all[at], all[at + 1], all[at + 2]);
    }

    boolean isWithin(int instance, Vec3 place, float distance) {
        float[] all = spheres.values;
        int at = 4 * instance;
        float x = all[at] - place.x();
        float y = all[at + 1] - place.y();
        float z = all[at + 2] - place.z();
        float reach = distance + all[at + 3];
        return x * x + y * y + z * z < reach * reach;
    }

    void add(DrawState placement, float[] albedo, Deformations deformations) {
        Matrix4x3f transform = placement.transform;
        int at = instances.append(FLOATS);
        float[] all = instances.values;
        transform.getTransposed(all, at);
        for (int channel = 0; channel < 3; channel++) {
            all[at + 12 + channel] = albedo[channel] * placement.tint[channel];
        }
        all[at + 15] = albedo[3];
        deformations.describe(all, at + 16);
        all[at + 19] = placement.tint[3];

        Vector4f bounds = deformations.bounds;
        int sphere = spheres.append(4);
        for (int axis = 0; axis < 3; axis++, at += 4) {
            spheres.values[sphere + axis] =
                    all[at] * bounds.x + all[at + 1] * bounds.y + all[at + 2] * bounds.z + all[at + 3];
        }
        float stretch = Deformations.greatestStretch(transform);
        spheres.values[sphere + 3] = bounds.w * stretch;
        // Only an even scale changes volume by the cube of its greatest stretch.
        stretched |= !(Math.abs(transform.determinant()) > 0.999f * stretch * stretch * stretch
                && stretch > 1e-6f
                && stretch < 1e6f);

        if (count == layerBits.length) {
            layerBits = Arrays.copyOf(layerBits, 2 * count);
            casters = Arrays.copyOf(casters, 2 * count);
        }
        layerBits[count] = placement.layerBit;
        casters[count++] = placement.castsShadow;
    }

    void clear() {
        count = 0;
        stretched = false;
        instances.size = 0;
        spheres.size = 0;
    }
}
