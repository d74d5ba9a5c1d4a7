package dev.madang.examples.delve;

import static dev.madang.state.Audience.OWNER;
import static dev.madang.state.Route.SERVER;

import dev.madang.assets.table.Row;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.StateMap;
import dev.madang.world.Component;
import dev.madang.world.Ref;
import org.jspecify.annotations.Nullable;

/** A player's inventory. The first slots are worn. A client asks for each change, and the server checks it. */
final class Pack extends Component {
    record Stack(Row<Item> item, int count) {}

    record Swap(int from, int to) {}

    record Drink(int slot) {}

    record Discard(int slot) {}

    static final int WORN = 2;
    static final int SLOTS = WORN + 12;

    @Replicated(to = OWNER)
    final StateMap<Integer, Stack> slots = new StateMap<>();

    /** Returns false if there is no room. */
    boolean give(Row<Item> item) {
        int free = -1;
        for (int slot = SLOTS - 1; slot >= WORN; slot--) {
            Stack stack = slots.get(slot);
            if (stack == null) {
                free = slot;
            } else if (stack.item().equals(item) && stack.count() < item.get().stack()) {
                slots.put(slot, new Stack(item, stack.count() + 1));
                return true;
            }
        }
        if (free >= 0) {
            slots.put(free, new Stack(item, 1));
        }
        return free >= 0;
    }

    void wearAll() {
        for (int slot = 0; slot < WORN; slot++) {
            wear(slots.get(slot), 1);
        }
    }

    boolean canSwap(int from, int to) {
        return from != to && slots.containsKey(from) && fits(from, to) && fits(to, from);
    }

    @Rpc(SERVER)
    void on(Swap swap) {
        if (canSwap(swap.from(), swap.to())) {
            put(swap.from(), put(swap.to(), slots.get(swap.from())));
        }
    }

    @Rpc(SERVER)
    void on(Drink drink) {
        Stack stack = slots.get(drink.slot());
        if (stack != null
                && stack.item().get().healing() > 0
                && delver().pawn() instanceof Hero hero
                && !hero.isDown()
                && hero.healthShare() < 1) {
            hero.heal(stack.item().get().healing());
            put(drink.slot(), stack.count() > 1 ? new Stack(stack.item(), stack.count() - 1) : null);
        }
    }

    @Rpc(SERVER)
    void on(Discard discard) {
        Stack stack = slots.get(discard.slot());
        if (stack != null && delver().pawn() instanceof Hero hero) {
            put(discard.slot(), null);
            Loot.place(hero, stack, hero.transform().xy()).droppedBy = Ref.to(hero);
        }
    }

    private boolean fits(int from, int to) {
        Stack stack = slots.get(from);
        return to >= 0
                && to < SLOTS
                && (to >= WORN || stack == null || stack.item().get().worn() != null);
    }

    /** Returns what the slot had. */
    private @Nullable Stack put(int slot, @Nullable Stack stack) {
        Stack old = stack == null ? slots.remove(slot) : slots.put(slot, stack);
        if (slot < WORN) {
            wear(stack, 1);
            wear(old, -1);
        }
        return old;
    }

    private void wear(@Nullable Stack stack, int sign) {
        Bonus bonus = stack == null ? null : stack.item().get().worn();
        if (bonus != null) {
            delver().raise(bonus, sign);
        }
    }

    private Delver delver() {
        return (Delver) actor();
    }
}
