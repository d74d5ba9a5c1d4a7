package dev.madang.assets.internal.index;

import dev.madang.internal.engine.Subsystem;
import dev.madang.world.Actor;
import dev.madang.world.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The actors that have had a mesh or sprite component, so that drawing need not touch every actor to find them. */
public final class LookIndex implements Subsystem {
    public final Host host;
    private final Set<Actor> actors = new LinkedHashSet<>();

    private LookIndex(Host host) {
        this.host = host;
    }

    public static LookIndex of(World world) {
        return Subsystem.of(world, LookIndex.class, LookIndex::new);
    }

    public List<Actor> actors() {
        return List.copyOf(actors);
    }

    @Override
    public void changed(Actor actor) {
        actors.add(actor);
    }

    @Override
    public void removed(Actor actor) {
        actors.remove(actor);
    }
}
