package dev.madang.world;

import dev.madang.internal.engine.ServerLimits;
import dev.madang.internal.kernel.HookBridge;
import dev.madang.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Lets the engine call the hooks, which are protected so that a game's other classes do not. */
final class HookInternals implements HookBridge {
    @Override
    public void beginPlay(WorldObject object) {
        if (object instanceof Actor actor) {
            actor.beginPlay();
        } else {
            ((Component) object).beginPlay();
        }
    }

    @Override
    public void tick(Actor actor) {
        actor.tick();
    }

    @Override
    public void tick(Component component) {
        component.tick();
    }

    @Override
    public void endPlay(WorldObject object) {
        if (object instanceof Actor actor) {
            actor.endPlay();
        } else {
            ((Component) object).endPlay();
        }
    }

    @Override
    public void ownershipChanged(Actor actor, boolean gained) {
        if (gained) {
            actor.onOwnershipGained();
        } else {
            actor.onOwnershipLost();
        }
    }

    @Override
    public boolean isVisibleTo(Actor actor, Player player) {
        return actor.isVisibleTo(player);
    }

    @Override
    public boolean isDormant(Actor actor) {
        return actor.isDormant();
    }

    @Override
    public @Nullable Vec3 viewpoint(Player player) {
        return player.viewpoint();
    }

    @Override
    public void control(Pawn<?> pawn, Record input) {
        pawn.controlWith(input);
    }

    @Override
    public void onJoin(GameRules<?> rules, Player player) {
        rules.joined(player);
    }

    @Override
    public void onLeave(GameRules<?> rules, Player player) {
        rules.left(player);
    }

    @Override
    public void onSaveFailed(GameRules<?> rules, String reason) {
        rules.onSaveFailed(reason);
    }

    @Override
    public int tickRate(GameRules<?> rules) {
        return rules.tickRate();
    }

    @Override
    public ServerLimits limits(GameRules<?> rules) {
        return new ServerLimits(
                rules.maxPlayers(), rules.reconnectSeconds(), rules.clientBytesPerSecond(), rules.predictionBudget());
    }

    @Override
    public float inputDelay(GameRules<?> rules, float roundTripSeconds) {
        return rules.inputDelay(roundTripSeconds);
    }
}
