package dev.madang.desktop.internal.input;

import static dev.madang.desktop.Key.*;
import static dev.madang.desktop.internal.input.InputSteps.KEYBOARD;

import dev.madang.desktop.Input;
import dev.madang.desktop.Key;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import dev.madang.world.Controller;
import dev.madang.world.Pawn;
import dev.madang.world.Simulation;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shares the devices between the people at this machine. The first has all that the second has not. */
public final class LocalPlayers {
    public static final int NOBODY = -1;

    /** These, and the keypad. */
    private static final Set<Key> RIGHT_HALF = Set.of(
            LEFT,
            RIGHT,
            UP,
            DOWN,
            ENTER,
            BACKSPACE,
            RIGHT_SHIFT,
            RIGHT_CTRL,
            RIGHT_ALT,
            U,
            I,
            O,
            P,
            J,
            K,
            L,
            M,
            COMMA,
            PERIOD,
            SLASH,
            BACKSLASH,
            SEMICOLON,
            APOSTROPHE,
            LEFT_BRACKET,
            RIGHT_BRACKET,
            INSERT,
            DELETE,
            HOME,
            END,
            PAGE_UP,
            PAGE_DOWN);

    /** Whether a menu has the devices, so that pawns get an input with nothing pressed. */
    public boolean muted;

    private final InputSteps steps;

    /** Gives the input of those devices and keys that pass a test. */
    private final Function<BiPredicate<Integer, Key>, Input> only;

    private final Input all;
    private final Input none;
    private final Function<Input, Controller> bindings;
    private Input first;
    private Input second;
    private int secondDevice = NOBODY;
    private @Nullable Seat secondSeat;
    private boolean stepBegun;

    public LocalPlayers(
            InputSteps steps, Function<BiPredicate<Integer, Key>, Input> only, Function<Input, Controller> bindings) {
        this.steps = steps;
        this.only = only;
        all = only.apply((device, key) -> true);
        this.bindings = bindings;
        none = only.apply((device, key) -> false);
        first = all;
        second = none;
    }

    /** Returns the second player's device as {@link InputSteps} numbers them, or {@link #NOBODY}. */
    public int secondDevice() {
        return secondDevice;
    }

    /** Takes effect in a match at the next {@link #seat}. */
    public void setSecondDevice(int chosen) {
        secondDevice = chosen;
        second = only.apply((device, key) -> device == chosen && (device != KEYBOARD || isOnTheRight(key)));
        first = only.apply((device, key) -> device != chosen || (device == KEYBOARD && !isOnTheRight(key)));
    }

    /** Tells whether a key is in the second player's half of a shared keyboard. */
    public boolean isInSecondHalf(Key key) {
        return secondDevice == KEYBOARD && isOnTheRight(key);
    }

    boolean isSecondSeated() {
        return secondSeat != null && secondSeat.playerId() != 0;
    }

    public boolean hasRoomIn(Engine engine) {
        return isSecondSeated() || engine.server().hasSeatFor(PlayerKind.LOCAL, Person.UNKNOWN);
    }

    /** Makes the second player join or leave, as chosen. Call it between steps. */
    public void seat(Simulation simulation) {
        if (secondDevice == NOBODY && secondSeat != null) {
            secondSeat.leave();
            secondSeat = null;
        } else if (secondDevice != NOBODY && !isSecondSeated() && hasRoomIn(Engine.of(simulation))) {
            secondSeat = Engine.of(simulation).server().join(PlayerKind.LOCAL, Person.UNKNOWN, this::secondInput);
        }
    }

    public void forgetLastMatch() {
        secondSeat = null;
        muted = false;
    }

    /** Uses up the presses since the last tick, also when there is no pawn to give them to. */
    public @Nullable Record firstInput(@Nullable Pawn<?> pawn) {
        steps.begin();
        stepBegun = true;
        return bindings.apply(muted ? none : isSecondSeated() ? first : all).input(pawn);
    }

    private @Nullable Record secondInput(@Nullable Pawn<?> pawn) {
        // The first player is not asked if it has left, or if the computer plays it.
        if (!stepBegun) {
            steps.begin();
        }
        stepBegun = false;
        return bindings.apply(muted ? none : second).input(pawn);
    }

    private static boolean isOnTheRight(Key key) {
        return RIGHT_HALF.contains(key) || key.name().startsWith("KEYPAD_");
    }
}
