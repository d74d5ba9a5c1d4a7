package dev.madang.examples.sentry;

import dev.madang.assets.model.Look;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.MeshComponent;
import dev.madang.assets.model.Primitive;
import dev.madang.math.Color;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.Prefab;

/** A scorch where a shot struck. The oldest makes room for a new one. */
final class Mark extends Actor {
    static final Look SCORCH = Look.of("sentry.scorch", Primitive.CYLINDER, Material.of(Color.hex(0x2A211C)));
    static final Prefab<Mark> PREFAB =
            Prefab.of("sentry.mark", Mark.class, mark -> {}).pooled(100, Prefab.WhenEmpty.DESPAWN_OLDEST);

    Mark() {
        add(new MeshComponent(SCORCH)).setScale(new Vec3(0.3f, 0.02f, 0.3f)).setCastsShadow(false);
    }

    void lieOn(Vec3 point, Vec3 normal) {
        transform().setPosition(point);
        transform().setRotation(Quat.fromTo(Vec3.Y, normal));
    }
}
