package dev.madang.examples.tanks;

import static dev.madang.state.Route.COSMETIC;

import dev.madang.abilities.EffectSpec;
import dev.madang.math.Vec2;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.ContactListener;
import dev.madang.physics.Shape;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.ServerOnly;
import dev.madang.state.StateList;
import dev.madang.world.Actor;
import java.util.Objects;

/** Predicted, so that whoever fires it sees it at once. */
@Predicted
public final class Shell extends Actor implements ContactListener {
    static final float SPEED = 16;
    static final float RADIUS = 0.12f;
    static final int DAMAGE = 25;

    enum Kind {
        PLAIN,
        BURNING,
        STUNNING
    }

    record Impact() {}

    @Replicated
    Kind kind = Kind.PLAIN;

    /** Only the server applies it, so no client needs it. */
    @ServerOnly
    final StateList<EffectSpec> payload = new StateList<>();

    final Body body = add(new Body()).setType(Body.Type.KINEMATIC);

    Shell() {
        add(new Collider(Shape.circle(RADIUS))).setTrigger(true);
    }

    void launch(Vec2 direction) {
        body.setVelocity(direction.times(SPEED));
        transform().translate(direction.times(Tank.RADIUS));
        transform().setAngle(direction.angle());
    }

    @Override
    public void onTriggerEnter(Overlap overlap) {
        Actor struck = overlap.other().actor();
        if (struck instanceof Wall) {
            burst();
        } else if (struck instanceof Tank tank && tank.isAlive() && !Objects.equals(tank.owner(), owner())) {
            tank.takeHit(payload, owner());
            burst();
        }
    }

    @Rpc(COSMETIC)
    void on(Impact impact) {
        world().spawn(Burst.class, transform()).kind = Burst.Kind.IMPACT;
    }

    private void burst() {
        send(new Impact());
        despawn();
    }
}
