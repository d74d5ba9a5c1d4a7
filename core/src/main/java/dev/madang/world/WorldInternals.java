package dev.madang.world;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.actors.PrefabSpec;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.kernel.WorldBridge;
import dev.madang.internal.players.Claim;
import dev.madang.internal.record.WorldState;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.sequence.SequenceProgram;
import java.util.Map;

/** Opens this package to the engine. */
final class WorldInternals implements WorldBridge {
    @Override
    public Simulation emptySimulation(Catalog catalog, int tickRate, boolean authority) {
        return new Simulation(catalog, tickRate, authority);
    }

    @Override
    public Engine engineOf(Simulation simulation) {
        return simulation.engine;
    }

    @Override
    public Kernel kernelOf(World world) {
        return world.kernel;
    }

    @Override
    public ActorEntry entryOf(Actor actor) {
        return actor.entry;
    }

    @Override
    public ComponentEntry entryOf(Component component) {
        return component.entry;
    }

    @Override
    public <T extends Actor> PrefabSpec<T> specOf(Prefab<T> prefab) {
        return prefab.spec;
    }

    @Override
    public SequenceProgram programOf(Sequence<?> sequence) {
        return sequence.program;
    }

    @Override
    public WorldState stateOf(Snapshot snapshot) {
        return snapshot.state;
    }

    @Override
    public Map<Long, Claim> claimsOf(Snapshot snapshot) {
        return snapshot.claims;
    }

    @Override
    public Snapshot snapshotOf(WorldState state, Map<Long, Claim> claims) {
        return new Snapshot(state, claims);
    }

    @Override
    public void copyPose(Transform from, Transform to) {
        to.copyFrom(from);
    }

    @Override
    public void showPose(Transform transform, int[] record) {
        transform.show(record);
    }

    @Override
    public void capturePose(Transform transform, StateWriter out) {
        transform.capturePose(out);
    }
}
