package dev.madang.internal.kernel;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.history.Journal;
import dev.madang.internal.seating.PlayerBridge;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Service;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one client from bringing a server down. A client chooses its inputs and messages freely, and what it owns may
 * keep a bad value for any time before it is used. So an exception in such an actor ends the actor and drops its owner,
 * and the match goes on. Whom it costs follows from state alone, so a replay does the same.
 */
public final class Faults {
    private static final String REASON = "the server could not handle this client's input";

    private final StepContext context;
    private final Globals globals;
    private final ActorIndex actors;
    private final Journal journal;
    private final Warnings warnings;

    /** The ids of actors that threw where the simulation could not be changed. */
    private final LongLinkedOpenHashSet condemned = new LongLinkedOpenHashSet();

    Faults(StepContext context, Globals globals, ActorIndex actors, Journal journal, Warnings warnings) {
        this.context = context;
        this.globals = globals;
        this.actors = actors;
        this.journal = journal;
        this.warnings = warnings;
    }

    /** Deals with what an actor's code threw, and tells whether it could; if not, the caller throws it on. */
    public boolean contain(ActorEntry actor, Throwable fault) {
        if (context.isPresenting()) {
            return containLater(actor, fault);
        }
        if (excuseGuess(actor, fault)) {
            return true;
        }
        if (!isAtClientsMercy(actor)) {
            return false;
        }
        log(actor, fault);
        expel(actor);
        return true;
    }

    /** Does the same before the next step. A replay finds that in the step's edits. */
    boolean containLater(ActorEntry actor, Throwable fault) {
        if (!context.isPresenting() && excuseGuess(actor, fault)) {
            return true;
        }
        if (!isAtClientsMercy(actor)) {
            return false;
        }
        log(actor, fault);
        if (!context.isResimulating()) {
            condemned.add(actor.id);
        }
        return true;
    }

    void expelCondemned() {
        while (!condemned.isEmpty()) {
            ActorEntry actor = actors.find(condemned.removeFirstLong());
            if (actor != null) {
                journal.runAsEdit(() -> expel(actor));
            }
        }
    }

    /** Runs a callback as its actor. If a client's actor is running further out, that one is the likelier cause, and pays. */
    public void call(ActorEntry actor, Runnable callback) {
        try {
            context.simulate(actor, callback);
        } catch (RuntimeException | StackOverflowError e) {
            ActorEntry caller = context.running();
            if ((caller != null && isAtClientsMercy(caller)) || !contain(actor, e)) {
                throw e;
            }
        }
    }

    /** Returns what a hook of an actor answers, or nothing if it throws. */
    public <T> Optional<T> ask(ActorEntry actor, Supplier<@Nullable T> hook) {
        try {
            return Optional.ofNullable(hook.get());
        } catch (RuntimeException | StackOverflowError e) {
            if (!contain(actor, e)) {
                throw e;
            }
            return Optional.empty();
        }
    }

    /** Runs the rules' {@code onJoin}. What a failed one has spawned goes too, or each attempt would leave a pawn behind. */
    public void join(GameRules<?> rules, Player player) {
        long lastId = globals.lastId;
        try {
            context.simulate(ActorEntry.of(rules), () -> HookBridge.INSTANCE.onJoin(rules, player));
        } catch (RuntimeException | StackOverflowError e) {
            if (!PlayerBridge.INSTANCE.isRemote(player)) {
                throw e;
            }
            log(ActorEntry.of(player), e);
            for (long id = lastId + 1, end = globals.lastId; id <= end; id++) {
                Actor spawned = context.reach(id);
                if (spawned != null && !isShared(spawned)) {
                    spawned.setOwner(player);
                    spawned.despawn();
                }
            }
            player.kick("the game failed while this player was joining");
        }
    }

    /** Runs the rules' {@code onLeave}. The player is going anyway. */
    public void leave(GameRules<?> rules, Player player) {
        try {
            context.simulate(ActorEntry.of(rules), () -> HookBridge.INSTANCE.onLeave(rules, player));
        } catch (RuntimeException | StackOverflowError e) {
            if (!PlayerBridge.INSTANCE.isRemote(player)) {
                throw e;
            }
            log(ActorEntry.of(player), e);
        }
    }

    /**
     * A client lacks the hidden fields of an actor that is not its own, and another player may have chosen its input. So what
     * such an actor throws there is only a wrong guess, which the next snapshot mends.
     */
    private boolean excuseGuess(ActorEntry actor, Throwable fault) {
        boolean guessed = actor.predictedHere && !actor.actor.isLocallyOwned();
        if (guessed) {
            warnings.once(
                    placeOf(actor, fault),
                    "Game code threw while this client predicted " + actor
                            + ", which is not its own, so the server will correct it",
                    fault);
        }
        return guessed;
    }

    /** What a player who has left still owns counts too, or a client could plant a bad value and quit. */
    private boolean isAtClientsMercy(ActorEntry actor) {
        return context.hasAuthority()
                && actor.ownerId != 0
                && !isShared(actor.actor)
                && (!(actors.findActor(actor.ownerId) instanceof Player owner)
                        || PlayerBridge.INSTANCE.isRemote(owner));
    }

    private static boolean isShared(Actor actor) {
        return actor instanceof GameRules || actor instanceof Service;
    }

    private void expel(ActorEntry actor) {
        if (context.reach(actor.ownerId) instanceof Player owner && !actor.clientLocal) {
            owner.kick(REASON);
        }
        actor.actor.despawn();
    }

    /** Each place in the code is logged once, so that a client cannot flood the log. */
    private void log(ActorEntry actor, Throwable fault) {
        if (!context.isResimulating()) {
            warnings.once(
                    placeOf(actor, fault),
                    "Game code threw for " + actor + ", which is a client's, so both are removed and the match goes on",
                    fault);
        }
    }

    private static String placeOf(ActorEntry actor, Throwable fault) {
        return actor.stateClass() + " " + fault.getClass() + " "
                + Arrays.stream(fault.getStackTrace())
                        .findFirst()
                        .map(Object::toString)
                        .orElse("");
    }
}
