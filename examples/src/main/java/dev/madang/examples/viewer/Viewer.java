package dev.madang.examples.viewer;

import dev.madang.animation.Motion;
import dev.madang.animation.Pose;
import dev.madang.assets.Asset;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Primitive;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Game3D;
import dev.madang.desktop.Key;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Scene;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows a glTF model. Drag or use the arrows to orbit, and the wheel to zoom. */
public final class Viewer extends Game3D {
    record ClipLength(String name, float seconds) {}

    private static final Color HAZE = Color.hex(0xC9D3DE);
    private static final Material FLOOR = Material.of(Color.hex(0x76808E)).withSpecular(Colors.BLACK);

    @Parameters(paramLabel = "FILE", description = "A .gltf or .glb model")
    Path file = Path.of("");

    @Option(names = "--clip", paramLabel = "N", description = "Start with this clip; the first is 0")
    int clip;

    private @Nullable Asset<Model> asset;
    private float distance = 2.9f;
    private float speed = 1;
    private float seconds;

    @Override
    protected void start() {
        window().setTitle(file.toString());
        camera().setPerspective(45).setRange(0.02f, 100).turn(new Vec2(-30, 0));
        lighting()
                .setSun(new Vec3(0.35f, -0.8f, -0.6f), Color.hex(0xFFF6E8), 0.85f)
                .setSky(Color.hex(0x7FA2CF), HAZE, HAZE)
                .setFog(HAZE, 8, 25)
                .setShadowDistance(16);
        asset = Model.load(assets().file(file));
        // A model that cannot be read is reported before a window opens.
        List<Motion> motions = model().motions();
        if (clip < 0 || clip >= Math.max(1, motions.size())) {
            throw assets().file(file).error("it has no clip " + clip + "; from 0, its clips are " + motions);
        }
    }

    @Override
    protected void update(Scene scene) {
        Model model = model();
        moveCamera();
        Pose pose = scene.pose(model);
        if (!model.motions().isEmpty()) {
            Motion motion = chooseMotion(model.motions());
            seconds = motion.seconds() > 0 ? (seconds + speed * deltaTime()) % motion.seconds() : 0;
            pose.sample(motion, seconds);
        }

        // Whatever its size, the model is shown 2 m from corner to corner.
        float scale = 2 / Math.max(model.min().distanceTo(model.max()), 1e-12f);
        Vec3 middle = model.min().lerp(model.max(), 0.5f);
        float floor = scale * (model.min().y() - middle.y()) - 0.002f;
        scene.push().scale(scale).translate(middle.times(-1)).draw(model, pose).pop();
        scene.translate(0, floor, 0).scale(60).setCastsShadow(false).draw(Primitive.PLANE, FLOOR);
    }

    @Override
    protected void report(Map<String, Object> game) {
        game.put("triangles", model().triangleCount());
        game.put(
                "clips",
                model().motions().stream()
                        .map(motion -> new ClipLength(motion.name(), motion.seconds()))
                        .toList());
    }

    private void moveCamera() {
        Vec2 dragged = input().isHeld(Key.MOUSE_LEFT) ? input().mouseMotion().times(0.4f) : Vec2.ZERO;
        distance = Maths.clamp(distance * (float) Math.pow(0.88, input().wheel()), 0.1f, 10);
        camera().turn(dragged.minus(input().movement().times(120 * deltaTime())))
                .orbit(Vec3.ZERO, distance);
    }

    private Motion chooseMotion(List<Motion> motions) {
        int before = clip;
        ui().panel(Panel.at(Anchor.TOP_LEFT).withTitle("Clips").withWidth(220), () -> {
            clip = ui().list(motions.size(), index -> motions.get(index).name(), clip, Math.min(motions.size(), 10));
            speed = ui().slider("Speed", speed, 0, 2, 0.05f);
        });
        clip = Math.max(0, Math.min(clip, motions.size() - 1));
        seconds = clip == before ? seconds : 0;
        return motions.get(clip);
    }

    private Model model() {
        return Objects.requireNonNull(asset).get();
    }

    public static void main(String[] args) {
        new Viewer().run(args);
    }
}
