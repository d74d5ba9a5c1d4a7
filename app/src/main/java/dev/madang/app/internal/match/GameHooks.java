package dev.madang.app.internal.match;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.net.Admission;
import dev.madang.net.TurnServer;
import dev.madang.net.transport.Transport;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A game, as its matches call it. Each method stands for the protected one of that name in {@link Game}. Main thread only. */
public interface GameHooks<R extends GameRules<?>> {
    Class<?> gameClass();

    Class<R> rules();

    Views views();

    boolean hasLobby();

    Controller bot(RandomStream random);

    int offlineBots();

    void setUp(R rules);

    String displayName();

    String credentials();

    CompletionStage<Admission> authenticate(String credentials);

    @Nullable
    TurnServer turnServer();

    boolean forcesRelay();

    Transport transport(Transport standard);

    void report(World world, Map<String, Object> game);
}
