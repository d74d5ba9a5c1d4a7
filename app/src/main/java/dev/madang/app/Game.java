package dev.madang.app;

import dev.madang.UserError;
import dev.madang.app.internal.launch.FrontendFactory;
import dev.madang.app.internal.launch.Run;
import dev.madang.app.internal.match.GameHooks;
import dev.madang.app.internal.match.GameRun;
import dev.madang.net.Admission;
import dev.madang.net.Authenticator;
import dev.madang.net.TurnServer;
import dev.madang.net.transport.Transport;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * The entry point of a game with actors. The command line decides whether it runs alone, as a host, as a dedicated
 * server or as a client. Every method is called on the main thread.
 *
 * <pre>{@code
 * public final class StarCatch extends Game<Meadow> {
 *     StarCatch() {
 *         super(Meadow.class);
 *     }
 *
 *     public static void main(String[] args) {
 *         new StarCatch().run(args);
 *     }
 *
 *     @Override
 *     protected Views views() {
 *         return new MeadowViews();
 *     }
 *     // ...
 * }
 * }</pre>
 *
 * @param <R> the game's rules
 */
public abstract class Game<R extends GameRules<?>> extends Program {
    private final Class<R> rules;

    /** Names the rules, which the engine spawns in each match. The arguments have not been read yet. */
    protected Game(Class<R> rules) {
        this.rules = rules;
    }

    /** Creates the views. It is called only when there is something to draw on, so a server never loads them. */
    protected abstract Views views();

    /**
     * Tells whether to start on a front screen, the engine's or the game's own, and to have a menu during play. A run with no window, or with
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

    /**
     * Returns the TURN server through which players reach a host whose router opens no port; at first null, for none. {@code
     * MADANG_TURN} overrides it. It is contacted only to host on the internet, or to join such a host.
     */
    protected @Nullable TurnServer turnServer() {
        return null;
    }

    /**
     * Tells whether all play over the internet goes through the {@link #turnServer}, so that no player learns another's IP address;
     * at first false. A client then refuses a public address that has no relay.
     */
    protected boolean forcesRelay() {
        return false;
    }

    /** Returns what the next match hosts or joins over, given the engine's own as the flags have set it up; at first that one. */
    protected Transport transport(Transport standard) {
        return standard;
    }

    /** Fills the {@code game} object of {@code --report} with numbers, strings, records, lists and maps. */
    protected void report(World world, Map<String, Object> game) {}

    @Override
    final void play(Run run) {
        play(run, FrontendFactory::openInstalled);
    }

    final void play(Run run, FrontendFactory frontends) {
        new GameRun<>(new Hooks(), run, frontends).play();
    }

    private final class Hooks implements GameHooks<R> {
        @Override
        public Class<?> gameClass() {
            return Game.this.getClass();
        }

        @Override
        public Class<R> rules() {
            return rules;
        }

        @Override
        public Views views() {
            return Game.this.views();
        }

        @Override
        public boolean hasLobby() {
            return Game.this.hasLobby();
        }

        @Override
        public Controller bot(RandomStream random) {
            return Game.this.bot(random);
        }

        @Override
        public int offlineBots() {
            return Game.this.offlineBots();
        }

        @Override
        public void setUp(R newRules) {
            Game.this.setUp(newRules);
        }

        @Override
        public String displayName() {
            return Game.this.displayName();
        }

        @Override
        public String credentials() {
            return Game.this.credentials();
        }

        @Override
        public CompletionStage<Admission> authenticate(String credentials) {
            return Game.this.authenticate(credentials);
        }

        @Override
        public @Nullable TurnServer turnServer() {
            return Game.this.turnServer();
        }

        @Override
        public boolean forcesRelay() {
            return Game.this.forcesRelay();
        }

        @Override
        public Transport transport(Transport standard) {
            return Game.this.transport(standard);
        }

        @Override
        public void report(World world, Map<String, Object> game) {
            Game.this.report(world, game);
        }
    }
}
