package dev.madang.examples.delve;

import static dev.madang.state.Route.COSMETIC;

import dev.madang.math.Vec2;
import dev.madang.state.Interest;
import dev.madang.state.Networked;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.Ref;

/** Items on the ground, for the first hero who comes near with room for them. */
@Networked(interest = Interest.NEARBY, radius = Monster.SEEN_WITHIN)
final class Loot extends Actor {
    private static final float REACH = 1.2f;

    @Replicated
    Pack.Stack stack = new Pack.Stack(Item.COIN, 1);

    /** This hero must step away before it can take the items back. */
    Ref<Hero> droppedBy = Ref.empty();

    static Loot place(Actor source, Pack.Stack stack, Vec2 at) {
        Loot loot = source.world().spawn(Loot.class, each -> each.stack = stack);
        loot.transform().setPosition(at);
        // It would otherwise belong to the player who caused it, and leave with them.
        loot.setOwner(null);
        return loot;
    }

    @Override
    protected void tick() {
        for (Hero hero : world().all(Hero.class)) {
            boolean near = hero.transform().xy().distanceTo(transform().xy()) < REACH;
            if (droppedBy.refersTo(hero)) {
                droppedBy = near ? droppedBy : Ref.empty();
            } else if (near && isAlive() && hero.player() instanceof Delver delver) {
                offerTo(delver);
            }
        }
    }

    @Rpc(COSMETIC)
    void on(Flash.Show show) {
        Flash.place(world(), show.kind(), transform().xy());
    }

    private void offerTo(Delver delver) {
        while (stack.count() > 0 && delver.pack.give(stack.item())) {
            stack = new Pack.Stack(stack.item(), stack.count() - 1);
        }
        if (stack.count() == 0) {
            if (!stack.item().equals(Item.COIN)) {
                delver.tell(new Line.Found(delver.who(), stack.item()));
            }
            send(new Flash.Show(Flash.Kind.PICKUP));
            despawn();
        }
    }
}
