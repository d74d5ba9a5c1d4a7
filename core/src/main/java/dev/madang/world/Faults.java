package dev.madang.world;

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
final class Faults {
    private static final String REASON = "the server could not handle this client's input";

    private final World world;

    /** The ids of actors that threw where the simulation could not be changed. */
    private final LongLinkedOpenHashSet condemned = new LongLinkedOpenHashSet();

    Faults(World world) {
        this.world = world;
    }

    /** Deals with what an actor's code threw, and tells whether it could; if not, the caller throws it on. */
    boolean contain(Actor actor, Throwable fault) {
        if (world.phase == Phase.PRESENTING) {
            return containLater(actor, fault);
        }
        if (!isAtClientsMercy(actor)) {
            return false;
        }
        log(actor, fault);
        expel(actor);
        return true;
    }

    /** Does the same before the next step. A replay finds that in the step's edits. */
    boolean containLater(Actor actor, Throwable fault) {
        if (!isAtClientsMercy(actor)) {
            return false;
        }
        log(actor, fault);
        if (!world.resimulating) {
            condemned.add(actor.id);
        }
        return true;
    }

    void expelCondemned() {
        while (!condemned.isEmpty()) {
            Actor actor = world.actors.find(condemned.removeFirstLong());
            if (actor != null) {
                world.journal.runAsEdit(() -> expel(actor));
            }
        }
    }

    /** Runs a callback as its actor. If a client's actor is running further out, that one is the likelier cause, and pays. */
    void call(Actor actor, Runnable callback) {
        try {
            world.simulate(actor, callback);
        } catch (RuntimeException | StackOverflowError e) {
            Actor caller = world.actors.inSlot(world.runningSlot);
            if ((caller != null && isAtClientsMercy(caller)) || !contain(actor, e)) {
                throw e;
            }
        }
    }

    /** Returns what a hook of an actor answers, or nothing if it throws. */
    <T> Optional<T> ask(Actor actor, Supplier<@Nullable T> hook) {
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
    void join(GameRules<?> rules, Player player) {
        long lastId = world.globals.lastId;
        try {
            world.simulate(rules, player, rules::joined);
        } catch (RuntimeException | StackOverflowError e) {
            if (!player.remote) {
                throw e;
            }
            log(player, e);
            for (long id = lastId + 1, end = world.globals.lastId; id <= end; id++) {
                Actor spawned = world.reach(world.actors.find(id));
                if (spawned != null && !isShared(spawned)) {
                    spawned.setOwner(player);
                    spawned.despawn();
                }
            }
            player.kick("the game failed while this player was joining");
        }
    }

    /** Runs the rules' {@code onLeave}. The player is going anyway. */
    void leave(GameRules<?> rules, Player player) {
        try {
            world.simulate(rules, player, rules::left);
        } catch (RuntimeException | StackOverflowError e) {
            if (!player.remote) {
                throw e;
            }
            log(player, e);
        }
    }

    /** What a player who has left still owns counts too, or a client could plant a bad value and quit. */
    private boolean isAtClientsMercy(Actor actor) {
        return world.hasAuthority()
                && actor.ownerId != 0
                && !isShared(actor)
                && (!(world.actors.find(actor.ownerId) instanceof Player owner) || owner.remote);
    }

    private static boolean isShared(Actor actor) {
        return actor instanceof GameRules || actor instanceof Service;
    }

    private void expel(Actor actor) {
        if (world.reach(world.actors.find(actor.ownerId)) instanceof Player owner && !actor.clientLocal) {
            owner.kick(REASON);
        }
        actor.despawn();
    }

    /** Each place in the code is logged once, so that a client cannot flood the log. */
    private void log(Actor actor, Throwable fault) {
        if (!world.resimulating) {
            String place = Arrays.stream(fault.getStackTrace())
                    .findFirst()
                    .map(Object::toString)
                    .orElse("");
            world.warnings.once(
                    actor.getClass() + " " + fault.getClass() + " " + place,
                    "Game code threw for " + actor + ", which is a client's, so both are removed and the match goes on",
                    fault);
        }
    }
}
