package dev.madang.internal.actors;

import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.kernel.WorldBridge;
import dev.madang.internal.record.StateClass;
import dev.madang.world.Component;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The engine's side of a {@link Component}. */
public final class ComponentEntry extends Part {
    public final Component component;

    /** False once it has been removed, though a loop that began earlier may still meet it. */
    public boolean attached;

    public @Nullable Function<Component, @Nullable Subsystem> subsystemFinder;

    private @Nullable ActorEntry actor;

    public ComponentEntry(Component component) {
        this.component = component;
    }

    public static ComponentEntry of(Component component) {
        return WorldBridge.INSTANCE.entryOf(component);
    }

    /** Makes a component with default state for a restore, which attaches it. */
    public static ComponentEntry create(ActorEntry actor, StateClass type, int key) {
        ComponentEntry created = of((Component) type.instantiate());
        created.stateClass = type;
        created.assign(actor, key);
        return created;
    }

    @Override
    public Component object() {
        return component;
    }

    public boolean hasActor() {
        return actor != null;
    }

    @Override
    public ActorEntry actor() {
        if (actor == null) {
            throw new IllegalStateException(component.getClass().getSimpleName()
                    + " has not been added to an actor yet; move this call to beginPlay");
        }
        return actor;
    }

    void assign(ActorEntry owner, int ownKey) {
        actor = owner;
        key = ownKey;
    }
}
