package dev.madang.desktop;

import dev.madang.desktop.internal.input.BindingsFile;
import dev.madang.desktop.internal.input.InputRouter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game's named actions. Declare each once, in a field, and read it from an {@link Input}. The player can then rebind
 * it through {@link Ui#binding}, and the result is stored with the settings. Main thread only.
 *
 * <pre>{@code
 * private final Action jump = actions().button("Jump", Key.SPACE, Key.PAD_SOUTH);
 * private final Axis run = actions().axis("Run", Key.A, Key.D);
 * // ...
 * jumps += input().justPressed(jump) ? 1 : 0;
 * }</pre>
 */
public final class Actions {
    private final InputRouter router;
    private List<Action> all = List.of();

    Actions(InputRouter router) {
        this.router = router;
    }

    /**
     * Declares an action that any of some keys does.
     *
     * @throws IllegalArgumentException if the name is taken, whatever its letter case; or is not one line with no
     *     {@code =}, no {@code #} and no space at its ends
     */
    public Action button(String name, Key... keys) {
        return add(new Action(name, List.of(keys)));
    }

    /**
     * Declares "NAME -" and "NAME +". The keys come in pairs, each with its negative first.
     *
     * @throws IllegalArgumentException if the number of keys is odd, or as {@link #button} does
     */
    public Axis axis(String name, Key... pairs) {
        if (pairs.length % 2 != 0) {
            throw new IllegalArgumentException("The axis " + name + " needs its keys in pairs: negative, positive");
        }
        return new Axis(
                add(new Action(name + " -", everyOther(pairs, 0))), add(new Action(name + " +", everyOther(pairs, 1))));
    }

    /** Declares "NAME up", "NAME down", "NAME left" and "NAME right". */
    public Axis2D axis2D(String name, Directions... sets) {
        Axis2D axis = new Axis2D(name, sets);
        List.of(
                        axis.y().positive(),
                        axis.y().negative(),
                        axis.x().negative(),
                        axis.x().positive())
                .forEach(this::add);
        return axis;
    }

    /** Returns every action, the parts of axes included, in the order declared. */
    public List<Action> all() {
        return all;
    }

    /**
     * Sets how far from its centre a stick counts as at rest, as a share of its reach. Beyond that, its value rises
     * evenly from 0 to 1. The default of 0.2 hides the drift of a worn stick; about 0.1 suits aiming, and at 0 most
     * sticks creep. It applies to every gamepad from a stick's next movement, and not to triggers.
     *
     * @throws IllegalArgumentException unless it is at least 0 and below 1
     */
    public void setDeadZone(float share) {
        if (!(share >= 0 && share < 1)) {
            throw new IllegalArgumentException("A dead zone must be at least 0 and below 1, not " + share);
        }
        router.deadZone = share;
    }

    /**
     * Binds an action to the next thing that is pressed, which nothing else sees. A gamepad's key replaces the action's
     * gamepad keys, and any other replaces the rest, or those in its half of a keyboard that two players share. Esc
     * cancels, as do 5 seconds without a press.
     */
    public void listen(Action action) {
        router.rebinder.listen(action);
    }

    /** Returns the action that waits for a press, if any does. */
    public @Nullable Action listening() {
        return router.rebinder.listening();
    }

    /** Gives every action the keys that it was declared with. */
    public void reset() {
        all.forEach(action -> action.bind(action.defaults));
    }

    /**
     * Writes every action's keys as text, and makes the file's folder if need be.
     *
     * @throws dev.madang.UserError if the file cannot be written
     */
    public void save(Path file) {
        BindingsFile.write(file, all);
    }

    /**
     * Binds the actions that a file names. If there is no such file, nothing happens. A faulty one changes nothing, and
     * throws an exception that names the line. An action that the game does not have is skipped with a warning. What
     * it binds wins over the player's stored settings.
     */
    public void load(Path file) {
        Map<Action, List<Key>> bindings = BindingsFile.read(file, all);
        bindings.forEach(Action::bind);
        router.rebinder.boundByFile.addAll(bindings.keySet());
    }

    private Action add(Action action) {
        BindingsFile.requireWritable(action.name());
        if (all.stream().anyMatch(other -> BindingsFile.isSameName(other.name(), action.name()))) {
            throw new IllegalArgumentException(
                    "There is already an action " + action + "; declare each once, in a field");
        }
        all = Stream.concat(all.stream(), Stream.of(action)).toList();
        return action;
    }

    private static List<Key> everyOther(Key[] pairs, int first) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(pair -> pairs[2 * pair + first])
                .toList();
    }
}
