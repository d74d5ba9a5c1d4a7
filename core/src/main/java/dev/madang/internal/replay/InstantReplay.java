package dev.madang.internal.replay;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.storage.StoredState;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A stretch of a {@link ReplayBuffer}, playing with its callbacks and cosmetic messages. One thread only. */
public final class InstantReplay {
    private final ReplayWorld played;
    private final StoredState state;
    private final List<ReplayBuffer.Frame> frames;
    private int next;
    private double steps;

    InstantReplay(Simulation empty, StoredState start, List<ReplayBuffer.Frame> frames) {
        this.frames = frames;
        state = start;
        played = new ReplayWorld(empty, UnaryOperator.identity(), note -> {});
        played.jumpTo(start);
    }

    /** Lets some seconds of its time pass, and returns false once it has caught up with the moment that it was made. */
    public boolean advance(double seconds) {
        steps += seconds * played.simulation.world().tickRate();
        for (; next < Math.min(steps, frames.size()); next++) {
            ReplayBuffer.Frame frame = frames.get(next);
            state.shareRecords();
            frame.applyTo(state);
            Engine.of(played.simulation).presenter().setShownTick(frame.shownTick);
            played.advanceTo(state, frame.changedIds(), frame.messages);
        }
        return steps <= frames.size();
    }

    /** Runs code that sees its world between two steps. */
    public void present(Consumer<World> drawing) {
        float fraction = (float) Math.min(1, steps - (next - 1));
        Engine.of(played.simulation).presenter().present(fraction, () -> drawing.accept(played.simulation.world()));
    }
}
