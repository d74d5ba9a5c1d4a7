package dev.madang.desktop.internal.scene;

import dev.madang.animation.Pose;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Model;
import dev.madang.math.Colors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The meshes and lights of one frame. Meshes whose materials differ only in albedo are gathered into one group. */
public final class SceneList {
    /** The groups of one material, by mesh and variant. */
    private record Family(Material material, IdentityHashMap<Mesh, @Nullable InstanceGroup[]> groups) {}

    private static final class Resolved {
        final Family family;
        final float[] albedo = new float[4];
        boolean used;

        Resolved(Family family, Material material) {
            this.family = family;
            LinearColor.put(material.albedo(), 1, albedo, 0);
            albedo[3] = material.albedo().alpha();
        }
    }

    /** Those that have instances, in the order of their first. */
    public final List<InstanceGroup> groups = new ArrayList<>();

    public final Deformations deformations = new Deformations();
    public final Lights lights = new Lights();
    private final Map<Material, Family> families = new HashMap<>();
    private final IdentityHashMap<Material, Resolved> resolved = new IdentityHashMap<>();

    public void add(DrawState placement, Mesh mesh, Material material) {
        deformations.beginRigid(mesh);
        add(placement, mesh, material, 0);
    }

    public void add(DrawState placement, Model.Part part, Pose pose) {
        deformations.begin(part, pose);
        add(placement, part.mesh(), part.material(), part.skin() != null ? InstanceGroup.SKINNED : 0);
    }

    /** Starts a frame. What the last one did not use is forgotten, so that its meshes and images can be collected. */
    public void clear() {
        resolved.values().removeIf(each -> !each.used);
        resolved.values().forEach(each -> each.used = false);
        families.values().removeIf(family -> {
            family.groups.values().removeIf(SceneList::isUnused);
            return family.groups.isEmpty();
        });
        groups.forEach(InstanceGroup::clear);
        groups.clear();
        deformations.texels.size = 0;
        lights.clear();
    }

    private void add(DrawState placement, Mesh mesh, Material material, int skinned) {
        Resolved known = resolved.get(material);
        if (known == null) {
            Family family = families.computeIfAbsent(
                    material.withAlbedo(Colors.WHITE), white -> new Family(white, new IdentityHashMap<>()));
            known = new Resolved(family, material);
            resolved.put(material, known);
        }
        known.used = true;
        int variant = skinned
                | ((placement.transform.determinant() < 0) != deformations.mirrored ? InstanceGroup.MIRRORED : 0)
                | (placement.tint[3] < 1 ? InstanceGroup.FADED : 0);
        @Nullable
        InstanceGroup[] variants =
                known.family.groups.computeIfAbsent(mesh, key -> new InstanceGroup[InstanceGroup.VARIANTS]);
        InstanceGroup group = variants[variant];
        if (group == null) {
            group = new InstanceGroup(mesh, known.family.material, variant);
            variants[variant] = group;
        }
        if (group.count() == 0) {
            groups.add(group);
        }
        group.add(placement, known.albedo, deformations);
    }

    private static boolean isUnused(@Nullable InstanceGroup[] variants) {
        for (InstanceGroup group : variants) {
            if (group != null && group.count() > 0) {
                return false;
            }
        }
        return true;
    }
}
