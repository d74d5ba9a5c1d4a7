package dev.madang.examples.sentry;

import dev.madang.assets.model.Look;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.MeshComponent;
import dev.madang.assets.model.Primitive;
import dev.madang.math.Color;
import dev.madang.math.Vec3;
import dev.madang.physics.Hit;
import dev.madang.physics.Physics;
import dev.madang.world.Actor;
import dev.madang.world.Prefab;

final class Shot extends Actor {
    static final Look TRACER = Look.of("sentry.tracer", Primitive.SPHERE, Material.unlit(Color.hex(0xFFB02E)));
    static final Prefab<Shot> PREFAB =
            Prefab.of("sentry.shot", Shot.class, shot -> {}).pooled(16, Prefab.WhenEmpty.DESPAWN_OLDEST);
    private static final float SPEED = 14;

    Shot() {
        add(new MeshComponent(TRACER)).setScale(new Vec3(0.14f, 0.14f, 0.5f));
    }

    @Override
    protected void tick() {
        Vec3 step = transform().rotation().rotate(Vec3.Z).times(SPEED * deltaTime());
        Hit hit = Physics.of(world()).raycast(transform().position(), step, step.length());
        if (hit == null) {
            transform().translate(step);
            return;
        }
        if (hit.actor() instanceof Intruder intruder) {
            intruder.hits++;
        } else {
            world().spawn(Mark.PREFAB).lieOn(hit.point(), hit.normal());
        }
        despawn();
    }
}
