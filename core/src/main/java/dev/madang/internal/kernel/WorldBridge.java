package dev.madang.internal.kernel;

import dev.madang.internal.Bridges;
import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.actors.PrefabSpec;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.players.Claim;
import dev.madang.internal.record.WorldState;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.sequence.SequenceProgram;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Prefab;
import dev.madang.world.Sequence;
import dev.madang.world.Simulation;
import dev.madang.world.Snapshot;
import dev.madang.world.Transform;
import dev.madang.world.World;
import java.util.Map;

/** Leads from each API object of the world package to what the engine keeps behind it. */
public interface WorldBridge {
    WorldBridge INSTANCE = Bridges.load(WorldBridge.class, "dev.madang.world.WorldInternals");

    Simulation emptySimulation(Catalog catalog, int tickRate, boolean authority);

    Engine engineOf(Simulation simulation);

    Kernel kernelOf(World world);

    ActorEntry entryOf(Actor actor);

    ComponentEntry entryOf(Component component);

    <T extends Actor> PrefabSpec<T> specOf(Prefab<T> prefab);

    SequenceProgram programOf(Sequence<?> sequence);

    WorldState stateOf(Snapshot snapshot);

    Map<Long, Claim> claimsOf(Snapshot snapshot);

    Snapshot snapshotOf(WorldState state, Map<Long, Claim> claims);

    /** Copies the position, rotation and scale, and marks nothing. */
    void copyPose(Transform from, Transform to);

    /** Takes the position, rotation and scale of a record, for drawing. */
    void showPose(Transform transform, int[] record);

    /** Writes the position, rotation and scale. */
    void capturePose(Transform transform, StateWriter out);
}
