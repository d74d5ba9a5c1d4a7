package dev.madang.desktop.internal.input;

import dev.madang.desktop.Action;
import dev.madang.desktop.Key;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Waits for the press that becomes an action's new key. */
public final class Rebinder {
    /** A player who has only a gamepad has no Esc to cancel with. */
    private static final double LISTEN_SECONDS = 5;

    /** The keys of a second player who shares the keyboard. */
    public Predicate<Key> secondPlayers = key -> false;

    public Runnable afterRebinding = () -> {};

    /** The actions that a game has loaded from a file of its own, which stored settings must not override. */
    public final Set<Action> boundByFile = new HashSet<>();

    private @Nullable Action listening;
    private double secondsLeft;

    public void listen(Action action) {
        listening = action;
        secondsLeft = LISTEN_SECONDS;
    }

    public @Nullable Action listening() {
        return listening;
    }

    /** Returns whether a press was the answer to {@link #listen}. */
    boolean take(Key key) {
        if (listening == null) {
            return false;
        }
        if (key != Key.ESCAPE) {
            Stream<Key> kept = listening.keys().stream().filter(old -> !replaces(key, old));
            listening.bind(Stream.concat(kept, Stream.of(key)).sorted().toList());
            afterRebinding.run();
        }
        listening = null;
        return true;
    }

    public void advance(double seconds) {
        secondsLeft -= seconds;
        if (secondsLeft <= 0) {
            listening = null;
        }
    }

    private boolean replaces(Key key, Key old) {
        return old.isOnGamepad() == key.isOnGamepad() && secondPlayers.test(old) == secondPlayers.test(key);
    }
}
