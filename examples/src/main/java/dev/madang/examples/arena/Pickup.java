package dev.madang.examples.arena;

import static dev.madang.state.Route.COSMETIC;

import dev.madang.abilities.AbilitySystem;
import dev.madang.math.Vec3;
import dev.madang.physics.Collider;
import dev.madang.physics.ContactListener;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.Timer;

/** Something to walk over, which grows back. The server decides who got there first. */
final class Pickup extends Actor implements ContactListener {
    enum Kind {
        HEALTH("health"),
        MANA("mana"),
        GOLD("gold");

        /** What its model and its markers are named for. */
        final String file;

        Kind(String file) {
            this.file = file;
        }
    }

    record Taken() {}

    @Replicated
    Kind kind = Kind.GOLD;

    @Replicated
    Timer regrowth = Timer.OVER;

    Pickup() {
        add(new Collider(Shape.sphere(0.7f))).setOffset(new Vec3(0, 0.7f, 0)).setTrigger(true);
    }

    boolean isRipe() {
        return regrowth.isOver(world());
    }

    boolean isOfUseTo(AbilitySystem abilities) {
        return switch (kind) {
            case HEALTH -> abilities.get(Stats.HEALTH) < abilities.get(Stats.MAX_HEALTH);
            case MANA -> abilities.get(Stats.MANA) < Stats.FULL_MANA;
            case GOLD -> true;
        };
    }

    @Override
    public void onTriggerStay(Overlap overlap) {
        if (isRipe()
                && overlap.other().actor() instanceof Hero hero
                && hero.player() instanceof Warrior warrior
                && !warrior.isDown()
                && isOfUseTo(warrior.abilities)) {
            warrior.abilities.apply(
                    switch (kind) {
                        case HEALTH -> Stats.PERSIMMON;
                        case MANA -> Stats.ELIXIR;
                        case GOLD -> Stats.COIN;
                    });
            regrowth = world().timer(15);
            send(new Taken());
        }
    }

    @Rpc(COSMETIC)
    void on(Taken taken) {
        Flare.show(world(), Flare.Kind.PICKUP, transform().position());
    }
}
