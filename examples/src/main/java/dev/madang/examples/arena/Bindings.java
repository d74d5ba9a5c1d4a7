package dev.madang.examples.arena;

import dev.madang.desktop.Action;
import dev.madang.desktop.Actions;
import dev.madang.desktop.Axis2D;
import dev.madang.desktop.Directions;
import dev.madang.desktop.Input;
import dev.madang.desktop.Key;
import dev.madang.math.Vec2;

/** The keys, the mouse and the gamepad. */
final class Bindings {
    private static final float STICK_DEGREES_PER_SECOND = 200;

    final Action jump;
    final Action dash;
    final Action fire;
    final Action fireball;
    final Action stun;
    final Action shield;
    final Action use;
    final Action scores;
    final Action chat;
    private final Axis2D look;

    Bindings(Actions actions) {
        jump = actions.button("Jump", Key.SPACE, Key.PAD_SOUTH);
        dash = actions.button("Dash", Key.LEFT_SHIFT, Key.PAD_EAST);
        fire = actions.button("Rifle", Key.MOUSE_LEFT, Key.RIGHT_TRIGGER);
        fireball = actions.button("Fireball", Key.MOUSE_RIGHT, Key.LEFT_TRIGGER);
        stun = actions.button("Stun", Key.Q, Key.PAD_LEFT_SHOULDER);
        shield = actions.button("Shield", Key.E, Key.PAD_RIGHT_SHOULDER);
        use = actions.button("Use", Key.F, Key.PAD_WEST);
        scores = actions.button("Scores", Key.TAB, Key.PAD_BACK);
        chat = actions.button("Chat", Key.ENTER, Key.T);
        look = actions.axis2D("Look", Directions.RIGHT_STICK);
    }

    Orders.Buttons buttons(Input input) {
        return new Orders.Buttons(
                input.isHeld(jump),
                input.isHeld(dash),
                input.isHeld(fire),
                input.isHeld(fireball),
                input.isHeld(stun),
                input.isHeld(shield),
                input.isHeld(use));
    }

    /** Returns the degrees to look right and up in this frame. */
    Vec2 look(Input input, float degreesPerPoint, float seconds) {
        Vec2 stick = input.value(look);
        return input.mouseMotion()
                .times(degreesPerPoint)
                .plus(stick.times(stick.length() * STICK_DEGREES_PER_SECOND * seconds));
    }
}
