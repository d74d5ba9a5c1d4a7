package dev.madang.internal.sequence;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.actors.Part;
import dev.madang.internal.kernel.Faults;
import dev.madang.internal.kernel.Globals;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.registry.Catalog;
import dev.madang.world.Sequence;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Starts, wakes and ends the sequences of a world's actors. An actor whose sequences sleep is not captured. */
public final class Sequencer {
    private final Catalog catalog;
    private final StepContext context;
    private final Globals globals;
    private final ActorIndex actors;
    private final Faults faults;

    public Sequencer(Catalog catalog, StepContext context, Globals globals, ActorIndex actors, Faults faults) {
        this.catalog = catalog;
        this.context = context;
        this.globals = globals;
        this.actors = actors;
        this.faults = faults;
    }

    public void start(Part target, Sequence<?> sequence) {
        catalog.requireKnown(sequence);
        if (!SequenceProgram.of(sequence).target().isInstance(target.object())) {
            throw new IllegalArgumentException("The sequence \"" + sequence + "\" is for a "
                    + SequenceProgram.of(sequence).target().getSimpleName() + ", and cannot run on " + target);
        }
        ActorEntry actor = target.actor();
        if (actor.isAlive() && actor.part(target.key) == target) {
            cancel(target, sequence);
            SequenceRun run = new SequenceRun(sequence, target.key);
            actor.touch();
            actor.runs = Stream.concat(actor.runs.stream(), Stream.of(run)).toList();
            actor.refresh();
            context.simulate(actor, () -> advance(run, target));
        }
    }

    public void cancel(Part target, Sequence<?> sequence) {
        drop(target.actor(), run -> run.is(target, sequence));
    }

    public void cancelAll(Part target) {
        drop(target.actor(), run -> run.part == target.key);
    }

    /** Runs what is due on the simulated actors, or on the client-local ones. */
    public void tick(boolean clientLocal) {
        ActorList sequenced = actors.sequenced();
        for (int i = 0, count = sequenced.size(); i < count; i++) {
            ActorEntry actor = sequenced.get(i);
            List<SequenceRun> runs = actor.clientLocal == clientLocal ? actor.runs : List.of();
            for (int r = 0; r < runs.size(); r++) {
                SequenceRun run = runs.get(r);
                Part target = run.wakeTick <= globals.tick ? actor.part(run.part) : null;
                if (target != null && run.goesOn(target.object()) && context.runs(target)) {
                    context.setRunningSlot(-1);
                    faults.call(actor, () -> advance(run, target));
                }
            }
        }
    }

    private void advance(SequenceRun run, Part target) {
        if (run.advance(target.object())) {
            drop(target.actor(), other -> other == run);
        }
    }

    private static void drop(ActorEntry actor, Predicate<SequenceRun> ended) {
        if (actor.runs.stream().anyMatch(ended)) {
            actor.touch();
            actor.runs.stream().filter(ended).forEach(run -> run.dropped = true);
            actor.runs = actor.runs.stream().filter(run -> !run.dropped).toList();
            actor.refresh();
        }
    }
}
