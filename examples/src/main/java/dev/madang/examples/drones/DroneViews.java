package dev.madang.examples.drones;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Primitive;
import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Camera3D;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Key;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Scene;
import dev.madang.desktop.Views3D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.Hit;
import dev.madang.physics.Physics;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.World;

final class DroneViews extends Views3D {
    private static final Color BOBBING = Color.hex(0xF2B134);
    private static final Color WEAVING = Color.hex(0x5AA0FF);
    private static final Color FALLING_BACK = Color.hex(0xC98BF5);
    private static final Color CLEAR = Color.hex(0x38E08A);
    private static final Color BLOCKED = Color.hex(0xFF4438);
    private static final Color HAZE = Color.hex(0xCADCEA);
    private static final Material FRAME = Material.of(Color.hex(0x30343C));

    DroneViews() {
        window().setTitle("Drones");
        camera().setPerspective(48);
        lighting().setFog(HAZE, 40, 140).setSky(Color.hex(0x4A82C8), HAZE, HAZE);
        add(Drone.class, this::drone);
    }

    @Override
    protected void update(Scene scene, World world) {
        Vec2 dragged = input().isHeld(Key.MOUSE_RIGHT) ? input().mouseMotion().times(0.4f) : Vec2.ZERO;
        camera().turn(dragged.minus(input().movement().times(90 * deltaTime())));
        camera().orbit(new Vec3(0, 5, 0), 21);

        Player operator = world.localPlayer();
        if (operator != null && input().justPressed(Key.MOUSE_LEFT)) {
            Camera3D.Ray ray = camera().ray(input().screenCursor());
            Hit hit = Physics.of(world).raycast(ray.origin(), ray.direction(), 100);
            if (hit != null && hit.actor() instanceof Drone drone) {
                operator.send(new Operator.Swap(Ref.to(drone)));
            }
        }
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        Player operator = world.localPlayer();
        ui().panel(Panel.at(Anchor.TOP_LEFT).withWidth(220), () -> {
            if ((ui().button("Launch a drone") || input().justPressed(Key.SPACE)) && operator != null) {
                operator.send(new Operator.Launch());
            }
            if (ui().button("Swap all manoeuvres") && operator != null) {
                operator.send(new Operator.SwapAll());
            }
            ui().label("Click a drone to swap its own.");
            ui().label("Bobbing", BOBBING, Align.LEFT);
            ui().label("Weaving", WEAVING, Align.LEFT);
            ui().label("Falling back", FALLING_BACK, Align.LEFT);
        });
    }

    private void drone(Scene scene, Drone drone) {
        Manoeuvre manoeuvre = drone.find(Manoeuvre.class);
        Color paint = manoeuvre instanceof Manoeuvre.Bobbing
                ? BOBBING
                : manoeuvre instanceof Manoeuvre.Weaving ? WEAVING : FALLING_BACK;
        scene.push()
                .scale(0.7f, 0.4f, 0.9f)
                .draw(Primitive.SPHERE, Material.of(paint))
                .pop();
        for (int arm = 0; arm < 4; arm++) {
            scene.push().rotate(Quat.axisAngle(Vec3.Y, 45 + 90 * arm));
            scene.push()
                    .translate(0, 0, 0.4f)
                    .scale(0.08f, 0.06f, 0.7f)
                    .draw(Primitive.CUBE, FRAME)
                    .pop();
            scene.translate(0, 0.08f, 0.72f).rotate(Quat.axisAngle(Vec3.Y, 1300 * time()));
            scene.push().scale(0.7f, 0.02f, 0.07f).draw(Primitive.CUBE, FRAME).pop();
            scene.setTint(Colors.WHITE.withAlpha(0.3f))
                    .scale(0.7f, 0.01f, 0.7f)
                    .draw(Primitive.CYLINDER, FRAME)
                    .pop();
        }
        scene.line(drone.seesSomething() ? BLOCKED : CLEAR, 0.05f, Vec3.ZERO, Drone.GAZE.times(drone.reach));
    }
}
