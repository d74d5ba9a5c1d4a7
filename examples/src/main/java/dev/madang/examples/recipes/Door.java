package dev.madang.examples.recipes;

import dev.madang.math.Vec2;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;

/** Blocks the way until someone opens it with a key. */
final class Door extends Actor implements Usable {
    static final Vec2 SIZE = new Vec2(0.3f, 2);

    private final Collider collider = add(new Collider(Shape.rectangle(SIZE)));

    @Replicated
    boolean open;

    @Override
    public void use(Guest guest) {
        if (!open && guest.inventory.take(Item.KEY)) {
            open = true;
            collider.setEnabled(false);
        }
    }
}
