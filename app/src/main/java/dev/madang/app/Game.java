package dev.madang.app;

import dev.madang.UserError;
import dev.madang.app.internal.launch.Run;
import dev.madang.net.Admission;
import dev.madang.net.Authenticator;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.Map;
import java.util.concurrent.CompletionStage;

/**
 * The entry point of a game with actors. The command line decides whether it runs alone, as a host, as a dedicated
 * server or as a client. Every method is called on the main thread.
 *
 * @param <R> the game's rules
 */
public abstract class Game<R extends GameRules<?>> extends Program {
    final Class<R> rules;

    protected Game(Class<R> rules) {
        this.rules = rules;
    }

    /** Creates the views. It is called only when there is something to draw on, so a server never loads them. */
    protected abstract Views views();

    /**
     * Tells whether to start on the host-or-join screen, and to have a menu during play. A run with no window, or with
     * flags that describe a match, skips the screen.
     */
    protected boolean hasLobby() {
        return false;
    }

    /** Creates a computer player, for {@code --bots} and {@code --autoplay}. The stream is that bot's own. */
    protected Controller bot(RandomStream random) {
        throw new UserError("This game has no computer players; leave out --bots and --autoplay");
    }

    /** Returns how many bots join an offline game when {@code --bots} is not given. */
    protected int offlineBots() {
        return 0;
    }

    /** Sets fields of the rules before their {@code beginPlay}, as from the game's own arguments. Server only. */
    protected void setUp(R rules) {}

    /**
     * Returns the name that others see for this process's player, unless {@code --name} gives one: up to 64 characters, or
     * empty for a number. It is asked before each match, and is no identity.
     */
    protected String displayName() {
        return "";
    }

    /** Returns what a client shows the server's {@link #authenticate}, such as a login ticket. It goes encrypted. */
    protected String credentials() {
        return "";
    }

    /** Decides who may join, as an {@link Authenticator} does; at first, whoever has the join address. Server only. */
    protected CompletionStage<Admission> authenticate(String credentials) {
        return Authenticator.OPEN.authenticate(credentials);
    }

    /** Fills the {@code game} object of {@code --report} with numbers, strings, records, lists and maps. */
    protected void report(World world, Map<String, Object> game) {}

    @Override
    @SuppressWarnings("exports")
    protected final void play(Run run) {
        new GameRun<>(this, run).play();
    }
}
