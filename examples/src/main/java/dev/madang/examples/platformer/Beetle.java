package dev.madang.examples.platformer;

import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.world.Prefab;
import dev.madang.world.Timer;

final class Beetle extends Patroller {
    static final Prefab<Beetle> PREFAB = Prefab.of("Beetle", Beetle.class, beetle -> {});

    private final Collider shell = add(new Collider(Shape.circle(0.4f))).setTrigger(true);

    @Replicated
    private Timer dazed = Timer.OVER;

    void stomp() {
        dazed = world().timer(6);
    }

    boolean isStomped() {
        return !dazed.isOver(world());
    }

    @Override
    float degreesPerSecond() {
        return isStomped() ? 0 : 50;
    }

    @Override
    protected void tick() {
        super.tick();
        shell.setEnabled(!isStomped());
    }
}
