package dev.madang.examples.arena;

import dev.madang.assets.Assets;
import dev.madang.assets.model.Marker;
import dev.madang.assets.model.Scenery;
import dev.madang.math.Vec3;
import dev.madang.physics.Collider;
import dev.madang.physics.Filter;
import dev.madang.physics.Hit;
import dev.madang.physics.Layers;
import dev.madang.physics.Physics;
import dev.madang.world.Actor;
import dev.madang.world.World;

/** What is solid in the level. It puts the props on the level's markers. */
final class Courtyard extends Actor {
    static final Scenery SCENERY =
            Scenery.read("arena.courtyard", Assets.beside(Courtyard.class).file("courtyard-solid.glb"));

    static final int WALLS = 0;
    static final int PROPS = 1;
    static final int HEROES = 2;
    static final int FALLEN = 3;

    static final Filter ONLY_WALLS = Filter.of(Layers.maskOf(WALLS));
    static final Filter COVER = Filter.of(Layers.maskOf(WALLS) | Layers.maskOf(PROPS));
    static final Filter TARGETS = Filter.of(~Layers.maskOf(FALLEN));

    Courtyard() {
        add(new Collider(SCENERY.shape()));
    }

    /** Tells whether nothing that a filter sees lies between two places. */
    static boolean isClear(World world, Vec3 from, Vec3 to, Filter filter) {
        Vec3 way = to.minus(from);
        return !Physics.of(world).raycast(from, way, way.length(), filter, new Hit());
    }

    @Override
    protected void beginPlay() {
        // A client sees other heroes a little in the past, so bumping into one could not be predicted.
        Physics.of(world())
                .layers()
                .setCollide(HEROES, HEROES, false)
                .setCollide(FALLEN, HEROES, false)
                .setCollide(FALLEN, FALLEN, false);
        world().spawn(Turret.class)
                .transform()
                .setPosition(SCENERY.marker("turret").position());
        for (Marker marker : SCENERY.markers("crate_")) {
            world().spawn(Crate.class).standOn(marker);
        }
        for (Pickup.Kind kind : Pickup.Kind.values()) {
            for (Marker marker : SCENERY.markers("pickup_" + kind.file)) {
                Pickup pickup = world().spawn(Pickup.class);
                pickup.kind = kind;
                pickup.transform().setPosition(marker.position());
            }
        }
    }
}
