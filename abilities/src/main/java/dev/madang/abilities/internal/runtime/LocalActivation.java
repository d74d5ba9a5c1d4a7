package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.Ability;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Activation;
import dev.madang.abilities.internal.AbilitiesBridge;
import dev.madang.abilities.internal.definitions.AbilityData;
import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Hosts a local-only ability, which so runs outside the simulation. */
@ClientLocal
public final class LocalActivation extends Actor {
    /** What one system keeps for its local-only abilities. None of it is state. */
    public static final class OwnerData {
        /** What those that are instanced per owner remember. */
        private final Map<Abilities.Memory, Float> memory = new LinkedHashMap<>();

        private List<LocalActivation> hosts = List.of();
    }

    final Activation activation = add(AbilitiesBridge.INSTANCE.newActivation(/* serverOnly= */ false));
    /** Set by the simulation, which must not run this ability's code. */
    boolean cancelRequested;

    private boolean started;
    private final transient Map<Abilities.Memory, Float> ownMemory = new LinkedHashMap<>();

    static void start(AbilitySystem system, Consumer<Activation> setup) {
        if (system.actor().isLocallyOwned() && !AbilityScheduler.of(system).host.isResimulating()) {
            LocalActivation host = system.world().spawn(LocalActivation.class);
            setup.accept(host.activation);
            Ability ability = host.activation.ability();
            if (!AbilityData.of(ability).perActivation()
                    && of(system).stream()
                            .anyMatch(other -> other.activation.ability() == ability && !other.cancelRequested)) {
                host.despawn();
            } else {
                SystemState.of(system).local().hosts =
                        Stream.concat(of(system).stream(), Stream.of(host)).toList();
            }
        }
    }

    /** Returns a system's live ones. A tick that runs again has none, since they heard all of it the first time. */
    static List<LocalActivation> of(AbilitySystem system) {
        List<LocalActivation> hosts = SystemState.of(system).local().hosts;
        return hosts.isEmpty() || AbilityScheduler.of(system).host.isResimulating()
                ? List.of()
                : hosts.stream().filter(Actor::isAlive).toList();
    }

    /** Drops what an ability remembers, unless this tick has run before. */
    static void forget(AbilitySystem system, Ability ability) {
        if (!AbilityScheduler.of(system).host.isResimulating()) {
            SystemState.of(system).local().memory.keySet().removeIf(memory -> memory.ability() == ability);
        }
    }

    /** Returns what this one's ability remembers, which is not state. */
    public Map<Abilities.Memory, Float> memory() {
        if (AbilityData.of(activation.ability()).perActivation()) {
            return ownMemory;
        }
        return SystemState.of(activation.owner()).local().memory;
    }

    @Override
    protected void tick() {
        if (ActivationState.of(activation).owner().get(world()) == null) {
            despawn();
        } else if (cancelRequested) {
            activation.cancel();
        } else if (!started) {
            started = true;
            activation.start(AbilityData.of(activation.ability()).sequence());
        }
    }
}
