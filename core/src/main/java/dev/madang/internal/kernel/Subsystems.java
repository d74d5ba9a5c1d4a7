package dev.madang.internal.kernel;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.actors.Part;
import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Pawn;
import dev.madang.world.World;
import dev.madang.world.WorldObject;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A world's subsystems, and what it tells them. */
public final class Subsystems implements Subsystem.Host {
    public static final Subsystem[] NONE = {};

    private final World world;
    private final Catalog catalog;
    private final StepContext context;
    private final ActorIndex actors;
    private final Faults faults;
    /** Sorted by class name, since the order in which they were first needed is not state. */
    private List<Subsystem> all = List.of();

    /** By slot, the last round in which the moves of an actor's descendants were passed on. Once a round is enough. */
    private long[] toldInRound = {};

    private long round = 1;

    Subsystems(World world, Catalog catalog, StepContext context, ActorIndex actors, Faults faults) {
        this.world = world;
        this.catalog = catalog;
        this.context = context;
        this.actors = actors;
        this.faults = faults;
    }

    public List<Subsystem> all() {
        return all;
    }

    public <S extends Subsystem> S get(Class<S> type, Function<Subsystem.Host, S> create) {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).getClass() == type) {
                return type.cast(all.get(i));
            }
        }
        S created = create.apply(this);
        List<Subsystem> more = new ArrayList<>(all);
        more.add(created);
        more.sort(Comparator.comparing(each -> each.getClass().getName()));
        all = List.copyOf(more);
        return created;
    }

    /** Tells an actor's subsystems of a change. One whose component has gone still hears, or it could not let go. */
    public void refresh(ActorEntry actor) {
        for (ComponentEntry component : actor.components) {
            Subsystem subsystem =
                    component.subsystemFinder == null ? null : component.subsystemFinder.apply(component.component);
            if (subsystem != null && !isAmong(subsystem, actor.subsystems)) {
                actor.subsystems = Arrays.copyOf(actor.subsystems, actor.subsystems.length + 1);
                actor.subsystems[actor.subsystems.length - 1] = subsystem;
                actor.movesMatter = true;
            }
        }
        // Its slot may have been another actor's.
        if (actor.slot < toldInRound.length) {
            toldInRound[actor.slot] = 0;
        }
        moved(actor);
    }

    /** Says that one actor's state was set with no setter, so a body would sleep on under settings that it no longer has. */
    public void overwritten(long id) {
        ActorEntry actor = actors.find(id);
        if (actor != null) {
            for (Subsystem subsystem : actor.subsystems) {
                subsystem.overwritten(actor.actor);
            }
        }
    }

    public void moved(ActorEntry actor) {
        if (!all.isEmpty()) {
            moved(actor, 0);
        }
    }

    @Override
    public World world() {
        return world;
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }

    @Override
    public @Nullable Actor peek(long id) {
        Actor actor = actors.findActor(id);
        return actor != null && actor.isAlive() ? actor : null;
    }

    @Override
    public Component[] componentsOf(Actor actor) {
        return ActorEntry.of(actor).componentObjects();
    }

    @Override
    public @Nullable Actor parentOf(Actor actor) {
        ActorEntry parent = ActorEntry.of(actor).parent();
        return parent == null ? null : parent.actor;
    }

    @Override
    public int teleportsOf(Actor actor) {
        return ActorEntry.of(actor).teleports;
    }

    @Override
    public void caughtUp() {
        round++;
    }

    @Override
    public void touch(Actor actor) {
        ActorEntry.of(actor).touch();
    }

    @Override
    public boolean simulates(Actor actor) {
        return context.simulates(ActorEntry.of(actor));
    }

    @Override
    public boolean runs(WorldObject part) {
        return context.runs(Part.of(part));
    }

    @Override
    public Recipient roleFor(Actor actor) {
        return context.hasAuthority() ? Recipient.SERVER : ActorEntry.of(actor).predictedAs;
    }

    @Override
    public boolean isPredictable(WorldObject part) {
        StateClass type = StateClass.of(part.getClass());
        return context.isPredictable(type) && !type.isServerOnly();
    }

    @Override
    public boolean isPredictedByAll(Actor actor) {
        ActorEntry entry = ActorEntry.of(actor);
        return !entry.stateClass().isServerOnly()
                && (actors.isWholeWorldPredicted()
                        || entry.stateClass().isPredictedByAll()
                        || (!(actor instanceof Pawn) && entry.hasPredictedPart() && ownsSharedPawn(entry.ownerId)));
    }

    @Override
    public void call(Actor actor, Runnable code) {
        // Where game code has asked for this, what is thrown is that code's to catch.
        if (context.phase() == Phase.TICK && context.runningSlot() < 0) {
            faults.call(ActorEntry.of(actor), code);
        } else {
            context.simulate(ActorEntry.of(actor), code);
        }
    }

    @Override
    public int keyOf(WorldObject part) {
        return Part.of(part).key;
    }

    @Override
    public boolean isPresenting() {
        return context.isPresenting();
    }

    @Override
    public boolean isResimulating() {
        return context.isResimulating();
    }

    private boolean ownsSharedPawn(long playerId) {
        ActorList pawns = actors.ofType(Pawn.class);
        for (int i = 0; i < pawns.size() && playerId != 0; i++) {
            if (pawns.get(i).ownerId == playerId && pawns.get(i).stateClass().isPredictedByAll()) {
                return true;
            }
        }
        return false;
    }

    private void moved(ActorEntry actor, int depth) {
        for (Subsystem subsystem : actor.subsystems) {
            subsystem.changed(actor.actor);
        }
        if (actor.slot >= toldInRound.length) {
            toldInRound = LongArrays.grow(toldInRound, actor.slot + 1);
        } else if (toldInRound[actor.slot] == round) {
            return;
        }
        toldInRound[actor.slot] = round;
        ActorList children = actors.childrenOf(actor);
        for (int i = 0; i < children.size() && depth < Records.MAX_ANCESTORS; i++) {
            moved(children.get(i), depth + 1);
        }
    }

    private static boolean isAmong(Subsystem subsystem, Subsystem[] subsystems) {
        for (Subsystem each : subsystems) {
            if (each == subsystem) {
                return true;
            }
        }
        return false;
    }
}
