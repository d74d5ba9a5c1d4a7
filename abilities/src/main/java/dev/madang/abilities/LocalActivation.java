package dev.madang.abilities;

import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Hosts a local-only ability, which so runs outside the simulation. */
@ClientLocal
final class LocalActivation extends Actor {
    final Activation activation = add(new Activation.Shared());
    /** Set by the simulation, which must not run this ability's code. */
    boolean doomed;

    private boolean started;
    private final transient Map<Abilities.Memory, Float> ownMemory = new LinkedHashMap<>();

    static void start(AbilitySystem system, Consumer<Activation> setup) {
        if (system.actor().isLocallyOwned() && !system.scheduler().host.isResimulating()) {
            LocalActivation host = system.world().spawn(LocalActivation.class);
            setup.accept(host.activation);
            Ability ability = host.activation.ability();
            if (!ability.perActivation
                    && of(system).stream().anyMatch(other -> other.activation.ability() == ability && !other.doomed)) {
                host.despawn();
            } else {
                system.locals =
                        Stream.concat(of(system).stream(), Stream.of(host)).toList();
            }
        }
    }

    /** Returns a system's live ones. A tick that runs again has none, since they heard all of it the first time. */
    static List<LocalActivation> of(AbilitySystem system) {
        return system.locals == null || system.scheduler().host.isResimulating()
                ? List.of()
                : system.locals.stream().filter(Actor::isAlive).toList();
    }

    /** Drops what an ability remembers, unless this tick has run before. */
    static void forget(AbilitySystem system, Ability ability) {
        if (system.localMemory != null && !system.scheduler().host.isResimulating()) {
            system.localMemory.keySet().removeIf(memory -> memory.ability() == ability);
        }
    }

    /** Returns what this one's ability remembers, which is not state. */
    Map<Abilities.Memory, Float> memory() {
        if (activation.ability().perActivation) {
            return ownMemory;
        }
        AbilitySystem system = activation.owner();
        if (system.localMemory == null) {
            system.localMemory = new LinkedHashMap<>();
        }
        return system.localMemory;
    }

    @Override
    protected void tick() {
        if (activation.owner.get(world()) == null) {
            despawn();
        } else if (doomed) {
            activation.cancel();
        } else if (!started) {
            started = true;
            activation.start(activation.ability().sequence);
        }
    }
}
