package dev.madang.internal.kernel;

import dev.madang.internal.Bridges;
import dev.madang.internal.engine.ServerLimits;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.WorldObject;
import org.jspecify.annotations.Nullable;

/** Calls the protected methods that a game overrides. The callers decide when, and as which actor. {@code StateClass} finds by
 * name which hooks a class overrides, so one that follows a change must be listed there too. */
public interface HookBridge {
    HookBridge INSTANCE = Bridges.load(HookBridge.class, "dev.madang.world.HookInternals");

    void beginPlay(WorldObject object);

    void tick(Actor actor);

    void tick(Component component);

    void endPlay(WorldObject object);

    void ownershipChanged(Actor actor, boolean gained);

    boolean isVisibleTo(Actor actor, Player player);

    boolean isDormant(Actor actor);

    @Nullable
    Vec3 viewpoint(Player player);

    /** The input must be of the pawn's class of input. */
    void control(Pawn<?> pawn, Record input);

    void onJoin(GameRules<?> rules, Player player);

    void onLeave(GameRules<?> rules, Player player);

    void onSaveFailed(GameRules<?> rules, String reason);

    int tickRate(GameRules<?> rules);

    float inputDelay(GameRules<?> rules, float roundTripSeconds);

    ServerLimits limits(GameRules<?> rules);
}
