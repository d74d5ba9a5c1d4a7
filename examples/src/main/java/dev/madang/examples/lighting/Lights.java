package dev.madang.examples.lighting;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Material.Shading;
import dev.madang.assets.model.Primitive;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Camera3D;
import dev.madang.desktop.Game3D;
import dev.madang.desktop.Key;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Scene;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import java.util.List;

/** Each term of the lighting, and each model. Drag to move the light, and drag with the right button to orbit. */
public final class Lights extends Game3D {
    private static final List<Shading> MODELS = List.of(Shading.PHONG, Shading.BLINN_PHONG, Shading.HALF_LAMBERT);
    private static final List<String> KINDS = List.of("Sun", "Point", "Spot");
    private static final List<Primitive> SHAPES =
            List.of(Primitive.CUBE, Primitive.SPHERE, Primitive.CAPSULE, Primitive.CYLINDER, Primitive.CONE);
    private static final List<Color> PAINTS = List.of(
            Color.hex(0xE2574C), Color.hex(0xF2B134), Color.hex(0x4FB286), Color.hex(0x4C8DFF), Color.hex(0xB07CE8));
    private static final Color WARM = Color.hex(0xFFF1DC);
    private static final Color NIGHT = Color.hex(0x141821);

    private boolean diffuse = true;
    private boolean specular = true;
    private boolean ambient = true;
    private boolean emissive;
    private boolean classic;
    private float shininess = 48;
    private int model = 1;
    private int kind;
    private Vec3 light = new Vec3(1.6f, 2.4f, 2.2f);

    Lights() {
        window().setTitle("Lighting");
        camera().setPerspective(42).turn(new Vec2(0, -6));
        lighting().setSky(NIGHT, NIGHT, NIGHT).setFog(NIGHT, 11, 20).setShadowDistance(20);
        lighting().setAmbient(Color.hex(0x565E70), Color.hex(0x2C2A2E));
    }

    @Override
    protected void update(Scene scene) {
        ui().panel(Panel.at(Anchor.TOP_LEFT).withWidth(220), this::showSwitches);
        move();
        shine(scene);
        for (int i = 0; i < SHAPES.size(); i++) {
            scene.push().translate(1.5f * i - 3, SHAPES.get(i) == Primitive.CAPSULE ? 1 : 0.5f, 0);
            scene.rotate(Quat.axisAngle(Vec3.Y, 30 + 15 * time()));
            scene.draw(SHAPES.get(i), material(PAINTS.get(i))).pop();
        }
        scene.scale(60).draw(Primitive.PLANE, material(Color.hex(0x8A8F99)).withEmissive(Colors.BLACK));
    }

    private Material material(Color albedo) {
        return Material.of(albedo)
                .withDiffuse(diffuse ? Colors.WHITE : Colors.BLACK)
                .withSpecular(specular ? Color.hex(0xC0C0C0) : Colors.BLACK)
                .withAmbient(ambient ? Colors.WHITE : Colors.BLACK)
                .withEmissive(emissive ? Color.hex(0x605030) : Colors.BLACK)
                .withShininess(shininess)
                .withShading(MODELS.get(model))
                .withClassic(classic);
    }

    private void shine(Scene scene) {
        Vec3 toMiddle = light.times(-1);
        lighting().setSun(toMiddle, WARM, kind == 0 ? 0.9f : 0);
        scene.push().translate(light).rotate(Quat.lookRotation(toMiddle, Vec3.Y));
        if (kind == 1) {
            scene.pointLight(WARM, 9, 14);
        } else if (kind == 2) {
            scene.spotLight(WARM, 14, 14, 45, 70);
        }
        scene.scale(0.2f)
                .setCastsShadow(false)
                .draw(Primitive.SPHERE, Material.unlit(WARM))
                .pop();
    }

    private void move() {
        Vec2 dragged = input().isHeld(Key.MOUSE_RIGHT) ? input().mouseMotion().times(0.4f) : Vec2.ZERO;
        camera().turn(dragged).orbit(new Vec3(-1, 0.9f, 0), 9);
        Vec3 moved = light.plus(
                camera().right().times(3 * deltaTime() * input().movement().x()));
        moved = moved.plus(Vec3.Y.times(3 * deltaTime() * input().movement().y()));
        if (input().isHeld(Key.MOUSE_LEFT)) {
            Camera3D.Ray ray = camera().ray(input().screenCursor());
            moved = ray.at(light.minus(ray.origin()).dot(camera().forward())
                    / ray.direction().dot(camera().forward()));
        }
        light = new Vec3(moved.x(), Math.max(moved.y(), 0.15f), moved.z());
    }

    private void showSwitches() {
        diffuse = ui().checkbox("Diffuse", diffuse);
        specular = ui().checkbox("Specular", specular);
        ambient = ui().checkbox("Ambient", ambient);
        emissive = ui().checkbox("Emissive", emissive);
        classic = ui().checkbox("Classic form", classic);
        shininess = ui().slider("Gloss", shininess, 2, 200, 1);
        model = ui().list(List.of("Phong", "Blinn-Phong", "Half-Lambert"), model, 3);
        kind = ui().list(KINDS, kind, 3);
        ui().label("Drag to move the light.");
    }

    public static void main(String[] args) {
        new Lights().run(args);
    }
}
