package dev.madang.examples.arena;

import static dev.madang.state.Route.COSMETIC;

import dev.madang.abilities.EffectSpec;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Hit;
import dev.madang.physics.Physics;
import dev.madang.physics.Shape;
import dev.madang.state.Networked;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.ServerOnly;
import dev.madang.state.StateList;
import dev.madang.world.Actor;
import dev.madang.world.Prefab;
import dev.madang.world.Ref;
import dev.madang.world.Timer;
import java.util.List;

/** A hero's fireball, or a turret's rocket. It is predicted, so whoever throws it sees it at once. */
@Predicted
@Networked(precision = 0.01f, angularPrecision = 1)
final class Fireball extends Actor {
    record Burst() {}

    static final Prefab<Fireball> PREFAB =
            Prefab.of("arena.missile", Fireball.class, ball -> {}).pooled(32);
    static final float SPEED = 24;
    static final float BLAST_RADIUS = 3;
    static final float FUSE_SECONDS = 3;
    private static final Shape SHAPE = Shape.sphere(0.2f);

    @Replicated
    Timer fuse = Timer.OVER;

    @Replicated
    private Ref<Actor> thrower = Ref.empty();

    @ServerOnly
    private final StateList<EffectSpec> payload = new StateList<>();

    static void launch(Actor thrower, Vec3 from, Vec3 direction, EffectSpec... payload) {
        thrower.world().spawn(PREFAB, ball -> {
            ball.transform().setPosition(from);
            ball.transform().setRotation(Quat.lookRotation(direction, Vec3.Y));
            ball.fuse = thrower.world().timer(FUSE_SECONDS);
            ball.thrower = Ref.to(thrower);
            ball.payload.addAll(List.of(payload));
        });
        thrower.send(new Hero.Show(thrower instanceof Turret ? Flare.Kind.ROCKET : Flare.Kind.THROW));
    }

    @Override
    protected void tick() {
        Vec3 way = transform().rotation().rotate(Vec3.Z);
        Actor source = thrower.get(world());
        Hit hit = new Hit();
        boolean struck = Physics.of(world())
                .cast(
                        SHAPE,
                        transform().position(),
                        Quat.IDENTITY,
                        way,
                        SPEED * deltaTime(),
                        Courtyard.TARGETS.ignoring(source != null ? source : this),
                        hit);
        transform().translate(way.times(struck ? hit.distance() : SPEED * deltaTime()));
        if (struck || fuse.isOver(world())) {
            burst();
        }
    }

    @Rpc(COSMETIC)
    void on(Burst burst) {
        Flare.show(world(), Flare.Kind.BLAST, transform().position());
    }

    private void burst() {
        Vec3 place = transform().position();
        Hero.exposedTo(world(), place, BLAST_RADIUS).forEach(hero -> hero.takeHit(owner(), payload));
        for (Crate crate : world().all(Crate.class)) {
            Vec3 away = crate.transform().position().minus(place);
            if (away.length() < BLAST_RADIUS) {
                crate.body.addImpulse(away.normalized().plus(Vec3.Y).times(90), place.plus(away.times(0.9f)));
            }
        }
        send(new Burst());
        despawn();
    }
}
