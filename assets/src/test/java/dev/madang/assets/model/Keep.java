package dev.madang.assets.model;

import dev.madang.assets.Assets;
import dev.madang.math.Vec3;
import dev.madang.physics.CharacterController;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;

/** A game whose level is a glTF scene: a floor, and a ramp along +X up to a terrace 1 m high. */
final class Keep extends GameRules<Player> {
    static final Scenery LEVEL =
            Scenery.read("keep", Assets.beside(Keep.class).file("keep.gltf"), node -> !node.startsWith("Decor"));

    static final class Ground extends Actor {
        Ground() {
            add(new Collider(LEVEL.shape()));
        }
    }

    static final class Guard extends Pawn<Guard.Controls> {
        record Controls(Vec3 velocity) {}

        final CharacterController character = add(new CharacterController());

        Guard() {
            add(new Collider(Shape.capsule(0.4f, 1.8f)).setOffset(new Vec3(0, 0.9f, 0)));
        }

        @Override
        protected void control(Controls input) {
            character.walk(input.velocity());
        }
    }

    @Override
    protected void beginPlay() {
        world().spawn(Ground.class);
    }

    @Override
    protected void onJoin(Player player) {
        Marker start = LEVEL.marker("Spawn");
        player.possess(world().spawn(Guard.class, guard -> guard.transform().setPosition(start.position())));
    }
}
