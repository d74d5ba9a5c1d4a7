package dev.madang.desktop.internal.views;

import dev.madang.animation.Animated;
import dev.madang.animation.Pose;
import dev.madang.assets.Asset;
import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import dev.madang.assets.internal.index.LookIndex;
import dev.madang.assets.model.Look;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.MeshComponent;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Texture;
import dev.madang.desktop.Scene;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.record.Records;
import dev.madang.math.Vec3;
import dev.madang.state.Definition;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Transform;
import dev.madang.world.World;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws every {@link MeshComponent} of a world. */
public final class MeshViews {

    private final Stage stage;
    private final Scene scene;
    private final Map<String, Asset<Model>> models = new HashMap<>();

    private final IdentityHashMap<Material, Material> adopted = new IdentityHashMap<>();

    public MeshViews(Stage stage, Scene scene) {
        this.stage = stage;
        this.scene = scene;
    }

    /** Starts to read the model or the textures of each look. */
    public void preload(List<Definition> definitions) {
        for (Definition definition : definitions) {
            if (definition instanceof Look look && look.material() != null) {
                adopt(look.material());
            } else if (definition instanceof Look look && look.modelFile() != null) {
                try {
                    Model.load(stage.assets.file(look.modelFile()));
                } catch (AssetError missing) {
                    // It may be another game's, on the same class path. If it is drawn, that reports it.
                }
            }
        }
    }

    public void draw(World world) {
        LookIndex index = LookIndex.of(world);
        for (Actor actor : index.actors()) {
            for (Component component : index.host.componentsOf(actor)) {
                if (component instanceof MeshComponent shown && shown.isEnabled() && actor.isAlive()) {
                    scene.push();
                    draw(index.host, actor, shown);
                    scene.pop();
                }
            }
        }
    }

    /** Appends an actor's transform after those of its ancestors, which keeps the shear of an uneven scale. */
    public void place(Subsystem.Host host, @Nullable Actor actor, int depth) {
        if (actor != null && depth < Records.MAX_ANCESTORS) {
            place(host, host.parentOf(actor), depth + 1);
            append(actor.transform());
        }
    }

    private void draw(Subsystem.Host host, Actor actor, MeshComponent shown) {
        String bone = shown.bone();
        boolean onOwnBone = bone != null && placeAtOwnBone(host, actor, bone);
        if (!onOwnBone && (bone == null || !placeAtParentsBone(host, actor, bone))) {
            place(host, actor, 0);
        }
        placeWithin(shown);
        scene.setTint(shown.tint()).setLayer(shown.layer()).setCastsShadow(shown.castsShadow());
        Look look = shown.look();
        Mesh mesh = look == null ? null : look.mesh();
        Material material = look == null ? null : look.material();
        Model model = modelOf(shown);
        if (model != null) {
            // The actor's clips are for its body, and not for what that holds.
            scene.draw(model, onOwnBone ? scene.pose(model) : poseOf(host, actor, shown, model));
        } else if (mesh != null && material != null) {
            scene.draw(mesh, adopted.getOrDefault(material, material));
        }
    }

    /** A look's files come from the rules' assets, which the window neither waits for nor watches. */
    private void adopt(Material material) {
        AssetFile shader = material.shader();
        adopted.put(
                material,
                material.withTexture(adopt(material.texture()))
                        .withNormalMap(adopt(material.normalMap()), material.normalScale())
                        .withEmissiveMap(adopt(material.emissiveMap()))
                        .withShader(shader == null ? null : stage.assets.adopt(shader)));
    }

    private @Nullable Texture adopt(@Nullable Texture map) {
        return map == null ? null : map.withImage(stage.assets.adopt(map.image()));
    }

    private boolean placeAtParentsBone(Subsystem.Host host, Actor actor, String bone) {
        Actor parent = host.parentOf(actor);
        if (parent != null && placeAtOwnBone(host, parent, bone)) {
            append(actor.transform());
            return true;
        }
        return false;
    }

    private boolean placeAtOwnBone(Subsystem.Host host, Actor actor, String bone) {
        MeshComponent body = bodyOf(host, actor);
        Model model = body == null ? null : modelOf(body);
        if (body == null || model == null) {
            return false;
        }
        place(host, actor, 0);
        placeWithin(body);
        scene.attach(poseOf(host, actor, body, model), bone);
        return true;
    }

    /** Returns the first of an actor's components that shows a model and hangs on no bone. */
    private @Nullable MeshComponent bodyOf(Subsystem.Host host, Actor actor) {
        for (Component component : host.componentsOf(actor)) {
            if (component instanceof MeshComponent shown && shown.bone() == null && modelOf(shown) != null) {
                return shown;
            }
        }
        return null;
    }

    private void append(Transform transform) {
        Vec3 scale = transform.scale();
        scene.translate(transform.position()).rotate(transform.rotation()).scale(scale.x(), scale.y(), scale.z());
    }

    private void placeWithin(MeshComponent shown) {
        Vec3 scale = shown.scale();
        scene.translate(shown.offset()).rotate(shown.rotation()).scale(scale.x(), scale.y(), scale.z());
    }

    private Pose poseOf(Subsystem.Host host, Actor actor, MeshComponent shown, Model model) {
        for (Component component : host.componentsOf(actor)) {
            if (component instanceof Animated animated
                    && (!model.motions().isEmpty()
                            || (animated.bringsMotions() && !isProp(host, actor, shown, model)))) {
                return scene.pose(model, animated);
            }
        }
        return scene.pose(model);
    }

    /** Tells a rigid thing beside the body, such as its shadow or its stand, which clips from other files are not for. */
    private boolean isProp(Subsystem.Host host, Actor actor, MeshComponent shown, Model model) {
        for (int i = 0; i < model.parts().size(); i++) {
            if (model.parts().get(i).skin() != null) {
                return false;
            }
        }
        MeshComponent body = bodyOf(host, actor);
        return body != null && !body.equals(shown);
    }

    private @Nullable Model modelOf(MeshComponent shown) {
        Look look = shown.look();
        String file = look == null ? null : look.modelFile();
        return file == null
                ? null
                : models.computeIfAbsent(file, name -> Model.load(stage.assets.file(name)))
                        .get();
    }
}
