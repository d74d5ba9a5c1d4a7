package dev.madang.examples.arena;

import dev.madang.desktop.Camera3D;
import dev.madang.desktop.Flashback;
import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.Hit;
import dev.madang.physics.Physics;
import dev.madang.physics.Shape;
import dev.madang.world.Ref;
import dev.madang.world.World;

/** Works the camera: behind the player's hero, and after a death behind the killer, in the past. */
final class Director {
    private static final float DISTANCE = 4.6f;
    private static final float KILL_CAM_SECONDS = 3.6f;
    /** It starts this long after the fall, so that the fall is in it. */
    private static final float KILL_CAM_DELAY = 1;

    private static final Shape LENS = Shape.sphere(0.2f);

    private final Camera3D camera;
    private final Flashback flashback;
    private final Hit hit = new Hit();
    /** The hero that the mouse is steering, which is none while the computer plays. */
    private Ref<Hero> steered = Ref.empty();

    private Ref<Warrior> killer = Ref.empty();
    private boolean replayed;

    Director(Camera3D camera, Flashback flashback) {
        this.camera = camera;
        this.flashback = flashback;
        camera.setPerspective(58);
        flashback.keep(KILL_CAM_SECONDS);
    }

    /** The camera turns on every frame, and each tick's orders take the way that it faces. */
    Orders steer(Hero hero, Vec2 move, Orders.Buttons buttons) {
        if (!steered.refersTo(hero)) {
            steered = Ref.to(hero);
            faceAs(hero);
        }
        Vec3 ahead = camera.forward();
        return new Orders(move, Orders.yawOf(ahead), Orders.pitchOf(ahead), buttons);
    }

    void place(World world, Vec2 look, float time) {
        Warrior shown = flashback.isPlaying() ? killer.get(world) : (Warrior) world.localPlayer();
        if (shown == null || !(shown.pawn() instanceof Hero hero)) {
            circle(time);
            return;
        }
        if (flashback.isPlaying() || !steered.refersTo(hero)) {
            faceAs(hero);
        } else {
            float pitch = Orders.pitchOf(camera.forward());
            camera.turn(
                    new Vec2(look.x(), Maths.clamp(pitch + look.y(), -Hero.STEEPEST_AIM, Hero.STEEPEST_AIM) - pitch));
        }
        Vec3 eye = hero.eye(camera.rotation());
        Vec3 back = camera.forward().times(-1);
        boolean blocked = Physics.of(world).cast(LENS, eye, Quat.IDENTITY, back, DISTANCE, Courtyard.ONLY_WALLS, hit);
        camera.orbit(eye, blocked ? hit.distance() : DISTANCE);
    }

    void circle(float time) {
        steered = Ref.empty();
        Vec2 place = Vec2.fromAngle(235 + 3 * time).times(19);
        camera.setPosition(new Vec3(place.x(), 6, place.y())).lookAt(new Vec3(0, 4, 0));
    }

    void watchForDeath(Warrior me) {
        if (!me.isDown()) {
            replayed = false;
            flashback.stop();
        } else if (!replayed && me.respawn.secondsLeft(me.world()) < Warrior.RESPAWN_SECONDS - KILL_CAM_DELAY) {
            replayed = true;
            killer = me.attacker;
            flashback.play(KILL_CAM_SECONDS, 0.8f);
        }
    }

    private void faceAs(Hero hero) {
        camera.setRotation(Quat.lookRotation(hero.aim(), Vec3.Y));
    }
}
