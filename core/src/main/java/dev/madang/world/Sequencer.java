package dev.madang.world;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Starts, wakes and ends the sequences of a world's actors. An actor whose sequences sleep is not captured. */
final class Sequencer {
    private final World world;

    Sequencer(World world) {
        this.world = world;
    }

    void start(WorldObject target, Sequence<?> sequence) {
        world.catalog.requireKnown(sequence);
        if (!sequence.target.isInstance(target)) {
            throw new IllegalArgumentException("The sequence \"" + sequence + "\" is for a "
                    + sequence.target.getSimpleName() + ", and cannot run on " + target);
        }
        Actor actor = target.actor();
        if (actor.isAlive() && actor.part(target.key) == target) {
            cancel(target, sequence);
            SequenceRun run = new SequenceRun(sequence, target.key);
            actor.touch();
            actor.runs = Stream.concat(actor.runs.stream(), Stream.of(run)).toList();
            actor.refresh();
            world.simulate(actor, () -> advance(run, target));
        }
    }

    void cancel(WorldObject target, Sequence<?> sequence) {
        drop(target.actor(), run -> run.is(target, sequence));
    }

    void cancelAll(WorldObject target) {
        drop(target.actor(), run -> run.part == target.key);
    }

    /** Runs what is due on the simulated actors, or on the client-local ones. */
    void tick(boolean clientLocal) {
        ActorList actors = world.actors.sequenced();
        for (int i = 0, count = actors.size(); i < count; i++) {
            Actor actor = actors.get(i);
            List<SequenceRun> runs = actor.clientLocal == clientLocal ? actor.runs : List.of();
            for (int r = 0; r < runs.size(); r++) {
                SequenceRun run = runs.get(r);
                WorldObject target = run.wakeTick <= world.tick() ? actor.part(run.part) : null;
                if (target != null && run.goesOn(target) && world.runs(target)) {
                    world.runningSlot = -1;
                    world.faults.call(actor, () -> advance(run, target));
                }
            }
        }
    }

    private void advance(SequenceRun run, WorldObject target) {
        if (run.advance(target)) {
            drop(target.actor(), other -> other == run);
        }
    }

    private static void drop(Actor actor, Predicate<SequenceRun> ended) {
        if (actor.runs.stream().anyMatch(ended)) {
            actor.touch();
            actor.runs.stream().filter(ended).forEach(run -> run.dropped = true);
            actor.runs = actor.runs.stream().filter(run -> !run.dropped).toList();
            actor.refresh();
        }
    }
}
