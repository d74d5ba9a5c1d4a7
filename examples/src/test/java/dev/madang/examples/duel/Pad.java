package dev.madang.examples.duel;

import dev.madang.examples.duel.Controls.Button;
import dev.madang.math.Vec2;
import dev.madang.world.Controller;
import dev.madang.world.Pawn;

/** A stick that stays where a test puts it, and a button that is pressed for one tick. */
final class Pad implements Controller {
    Vec2 stick = Vec2.ZERO;
    Button next = Button.NONE;

    @Override
    public Record input(Pawn<?> pawn) {
        Controls controls = new Controls(stick, next);
        next = Button.NONE;
        return controls;
    }

    /** Gives the orders for a move that starts on the ground. */
    void order(Move move) {
        stick = new Vec2(0, move == Move.SWEEP || move == Move.UPPERCUT ? -1 : 0);
        next = switch (move) {
            case JAB, UPPERCUT -> Button.PUNCH;
            case KICK, SWEEP, FLYING_KICK -> Button.KICK;
            case CHOP -> Button.CHOP;
        };
    }
}
