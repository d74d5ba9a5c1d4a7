package dev.madang.examples.stack;

import dev.madang.math.Vec2;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;

/** Walled ground with a pyramid on it, and a wrecking ball above. */
public final class Yard extends GameRules<Player> {
    static final float WIDTH = 32;
    static final int ROWS = 10;

    private static final float PYRAMID_X = 3;
    private static final float SPACING = 1.06f * Crate.SIZE;

    Yard() {
        add(new Collider(Shape.rectangle(new Vec2(WIDTH + 4, 2)))).setOffset(new Vec2(0, -1));
        for (int side : new int[] {-1, 1}) {
            add(new Collider(Shape.rectangle(new Vec2(2, 200)))).setOffset(new Vec2(side * (WIDTH / 2 + 1), 100));
        }
    }

    @Override
    protected float rewindSeconds() {
        return 30;
    }

    @Override
    protected void beginPlay() {
        rebuild();
    }

    @Override
    protected void onJoin(Player player) {
        Cannon cannon = world().spawn(Cannon.class);
        cannon.transform().setPosition(new Vec2(-13.5f, 1 + 2 * ((player.number() - 1) % 6)));
        player.possess(cannon);
    }

    /** Clears the yard. What it spawns has no owner, so that no client predicts a part of the pile without the rest. */
    void rebuild() {
        world().all(Crate.class).forEach(Actor::despawn);
        world().all(Shot.class).forEach(Actor::despawn);
        world().all(WreckingBall.class).forEach(Actor::despawn);
        world().spawn(WreckingBall.class).setOwner(null);
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < ROWS - row; column++) {
                Crate crate = world().spawn(Crate.class);
                crate.setOwner(null);
                crate.place(
                        row,
                        new Vec2(PYRAMID_X + (column - (ROWS - 1 - row) / 2f) * SPACING, (row + 0.5f) * Crate.SIZE));
            }
        }
    }
}
