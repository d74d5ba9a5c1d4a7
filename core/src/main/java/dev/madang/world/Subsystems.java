package dev.madang.world;

import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.record.Records;
import dev.madang.internal.registry.Catalog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A world's subsystems, and what it tells them. */
final class Subsystems implements Subsystem.Host {
    static final Subsystem[] NONE = {};

    private final World world;
    /** Sorted by class name, since the order in which they were first needed is not state. */
    private List<Subsystem> all = List.of();

    Subsystems(World world) {
        this.world = world;
    }

    List<Subsystem> all() {
        return all;
    }

    <S extends Subsystem> S get(Class<S> type, Function<Subsystem.Host, S> create) {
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
    void refresh(Actor actor) {
        for (Component component : actor.components) {
            Subsystem subsystem = component.subsystemFinder == null ? null : component.subsystemFinder.apply(component);
            if (subsystem != null && !isAmong(subsystem, actor.subsystems)) {
                actor.subsystems = Arrays.copyOf(actor.subsystems, actor.subsystems.length + 1);
                actor.subsystems[actor.subsystems.length - 1] = subsystem;
                actor.movesMatter = true;
            }
        }
        moved(actor);
    }

    /** Says that one actor's state was set with no setter, so a body would sleep on under settings that it no longer has. */
    void overwritten(long id) {
        Actor actor = world.actors.find(id);
        if (actor != null) {
            for (Subsystem subsystem : actor.subsystems) {
                subsystem.overwritten(actor);
            }
        }
    }

    void moved(Actor actor) {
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
        return world.catalog;
    }

    @Override
    public @Nullable Actor peek(long id) {
        Actor actor = world.actors.find(id);
        return actor != null && actor.isAlive() ? actor : null;
    }

    @Override
    public Component[] componentsOf(Actor actor) {
        return actor.components;
    }

    @Override
    public @Nullable Actor parentOf(Actor actor) {
        return actor.transform.parentId == 0 ? null : world.actors.find(actor.transform.parentId);
    }

    @Override
    public int teleportsOf(Actor actor) {
        int teleports = 0;
        Actor level = actor;
        for (int depth = 0; level != null && depth <= Records.MAX_ANCESTORS; depth++, level = parentOf(level)) {
            teleports += level.transform.teleports();
        }
        return teleports;
    }

    @Override
    public void touch(Actor actor) {
        actor.touch();
    }

    @Override
    public boolean simulates(Actor actor) {
        return world.simulates(actor);
    }

    @Override
    public boolean runs(WorldObject part) {
        return world.runs(part);
    }

    @Override
    public void call(Actor actor, Runnable code) {
        // Where game code has asked for this, what is thrown is that code's to catch.
        if (world.phase == Phase.TICK && world.runningSlot < 0) {
            world.faults.call(actor, code);
        } else {
            world.simulate(actor, code);
        }
    }

    @Override
    public int keyOf(WorldObject part) {
        return part.key;
    }

    @Override
    public boolean isPresenting() {
        return world.phase == Phase.PRESENTING;
    }

    @Override
    public boolean isResimulating() {
        return world.resimulating;
    }

    private void moved(Actor actor, int depth) {
        for (Subsystem subsystem : actor.subsystems) {
            subsystem.changed(actor);
        }
        ActorList children = world.actors.childrenOf(actor);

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
