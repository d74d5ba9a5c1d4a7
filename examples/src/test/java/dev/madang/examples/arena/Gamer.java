package dev.madang.examples.arena;

import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.Controller;
import dev.madang.world.Pawn;
import java.util.EnumSet;
import java.util.Set;

/** A controller that a test holds the buttons of. It aims at the other team's first hero, as it sees that one. */
final class Gamer implements Controller {
    enum Button {
        JUMP,
        DASH,
        FIRE,
        FIREBALL,
        STUN,
        SHIELD,
        USE
    }

    final Set<Button> held = EnumSet.noneOf(Button.class);
    Vec2 move = Vec2.ZERO;
    boolean aims = true;

    @Override
    public Record input(Pawn<?> pawn) {
        if (!(pawn instanceof Hero hero)) {
            return null;
        }
        Vec3 way = hero.world().all(Hero.class).stream()
                .filter(other -> aims && other.team != hero.team)
                .map(other -> other.chest().minus(hero.eye()))
                .findFirst()
                .orElse(Vec3.Z);
        return new Orders(
                move,
                Maths.atan2(way.x(), way.z()),
                90 - way.angleTo(Vec3.Y),
                new Orders.Buttons(
                        held.contains(Button.JUMP),
                        held.contains(Button.DASH),
                        held.contains(Button.FIRE),
                        held.contains(Button.FIREBALL),
                        held.contains(Button.STUN),
                        held.contains(Button.SHIELD),
                        held.contains(Button.USE)));
    }
}
