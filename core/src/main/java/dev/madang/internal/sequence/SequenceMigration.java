package dev.madang.internal.sequence;

import dev.madang.UserError;
import dev.madang.internal.sequence.SequenceOutline.Kind;
import dev.madang.math.Easing;
import dev.madang.world.Sequence;
import dev.madang.world.Steps;
import dev.madang.world.WorldObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a saved run to the same place in a sequence whose steps have changed. Code cannot be compared, so the steps up to
 * that place must be alike in all else. Then none that has run is run again.
 */
public final class SequenceMigration {
    private final SequenceRun saved;
    private final SequenceRun resumed;

    private SequenceMigration(SequenceRun saved) {
        this.saved = saved;
        resumed = new SequenceRun(saved.sequence, saved.part);
        resumed.layOut();
        resumed.wakeTick = saved.wakeTick;
    }

    /** {@code stored} is the sequence as it was, or null if the file has only the hash of its shape. */
    public static SequenceRun resume(SequenceRun run, @Nullable SequenceOutline stored) {
        if (run.isLaidOut()) {
            return run;
        }
        SequenceProgram now = run.program;
        SequenceOutline outline = stored != null
                ? stored
                : withStepsLeftOut(now.outline())
                        .filter(each -> SequenceProgram.shapeOf(each) == run.shape)
                        .findFirst()
                        .orElse(null);
        SequenceProgram old = outline == null
                ? null
                : SequenceProgram.of(Sequence.of(run.sequence.toString(), WorldObject.class, stepsOf(outline)));
        SequenceMigration migration = new SequenceMigration(run);
        if (outline == null
                || old == null
                || old.shape() != run.shape
                || old.counters() != run.counters.length
                || old.timers() != run.timers.length
                || !migration.carry(outline, old.root(), now.outline(), now.root())) {
            throw new UserError(
                    "the sequence \"" + run.sequence
                            + "\" was running, and its steps up to where it stood have changed;"
                            + " put those back and add new steps after them, or keep it as it was and give the new steps another name");
        }
        return migration.resumed;
    }

    /** Copies the progress of a step that is under way, and tells whether what has run of it is unchanged. */
    private boolean carry(SequenceOutline was, SequenceNode from, SequenceOutline is, SequenceNode to) {
        if (was.kind() != is.kind() || !was.detail().equals(is.detail())) {
            return false;
        }
        if (from instanceof SequenceNode.Series old && to instanceof SequenceNode.Series now) {
            int done = copyCounter(old.counter(), now.counter());
            return done >= 0
                    && done < Math.min(old.steps().size(), now.steps().size())
                    && IntStream.range(0, done)
                            .allMatch(i -> was.parts().get(i).equals(is.parts().get(i)))
                    && carryPart(
                            done, was, old.steps().get(done), is, now.steps().get(done));
        } else if (from instanceof SequenceNode.Repeat old && to instanceof SequenceNode.Repeat now) {
            copyCounter(old.counter(), now.counter());
            return carryPart(0, was, old.body(), is, now.body());
        } else if (from instanceof SequenceNode.While old && to instanceof SequenceNode.While now) {
            resumed.timers[now.timer()] = saved.timers[old.timer()];
            return copyCounter(old.counter(), now.counter()) == 0 || carryPart(0, was, old.body(), is, now.body());
        } else if (from instanceof SequenceNode.Branch old && to instanceof SequenceNode.Branch now) {
            return copyCounter(old.counter(), now.counter()) == 1
                    ? carryPart(0, was, old.then(), is, now.then())
                    : carryPart(1, was, old.otherwise(), is, now.otherwise());
        } else if (from instanceof SequenceNode.Together old && to instanceof SequenceNode.Together now) {
            return old.lanes().size() == now.lanes().size()
                    && IntStream.range(0, old.lanes().size())
                            .allMatch(lane -> copyCounter(old.firstCounter() + lane, now.firstCounter() + lane) == 1
                                    ? was.parts().get(lane).equals(is.parts().get(lane))
                                    : carryPart(
                                            lane,
                                            was,
                                            old.lanes().get(lane),
                                            is,
                                            now.lanes().get(lane)));
        } else if (from instanceof SequenceNode.Wait old && to instanceof SequenceNode.Wait now) {
            resumed.timers[now.timer()] = saved.timers[old.timer()];
        } else if (from instanceof SequenceNode.Tweening old && to instanceof SequenceNode.Tweening now) {
            resumed.timers[now.timer()] = saved.timers[old.timer()];
        } else if (from instanceof SequenceNode.Event old && to instanceof SequenceNode.Event now) {
            copyCounter(old.counter(), now.counter());
        }
        return true;
    }

    private boolean carryPart(int part, SequenceOutline was, SequenceNode from, SequenceOutline is, SequenceNode to) {
        return carry(was.parts().get(part), from, is.parts().get(part), to);
    }

    private int copyCounter(int from, int to) {
        resumed.counters[to] = saved.counters[from];
        return saved.counters[from];
    }

    /** Returns each outline that becomes this one when steps are added in one place. */
    private static Stream<SequenceOutline> withStepsLeftOut(SequenceOutline outline) {
        int size = outline.parts().size();
        Stream<SequenceOutline> deeper = IntStream.range(0, size)
                .boxed()
                .flatMap(i -> withStepsLeftOut(outline.parts().get(i))
                        .map(part -> spliced(outline, i, i + 1, List.of(part))));
        Stream<SequenceOutline> here = IntStream.range(0, outline.kind() == Kind.SERIES ? size : 0)
                .boxed()
                .flatMap(from ->
                        IntStream.rangeClosed(from + 1, size).mapToObj(to -> spliced(outline, from, to, List.of())));
        return Stream.concat(here, deeper);
    }

    private static SequenceOutline spliced(
            SequenceOutline outline, int from, int to, List<SequenceOutline> replacement) {
        List<SequenceOutline> parts = new ArrayList<>(outline.parts());
        parts.subList(from, to).clear();
        parts.addAll(from, replacement);
        return new SequenceOutline(outline.kind(), outline.detail(), parts);
    }

    /** Declares a series again with no code, which gives each step the places in a run that it had. */
    private static Consumer<Steps<WorldObject>> stepsOf(SequenceOutline series) {
        return steps -> series.parts().forEach(step -> declare(step, steps));
    }

    private static void declare(SequenceOutline step, Steps<WorldObject> steps) {
        List<Consumer<Steps<WorldObject>>> parts =
                step.parts().stream().map(SequenceMigration::stepsOf).toList();
        switch (step.kind()) {
            case SERIES -> throw new IllegalArgumentException("A series is no step");
            case RUN -> steps.run(target -> {});
            case WAIT -> steps.waitTicks(0);
            case UNTIL -> steps.waitUntil(target -> true);
            case EVENT -> steps.waitFor(Object.class);
            case TWEEN -> steps.tween(0, Easing.LINEAR, (target, progress) -> {});
            case REPEAT -> steps.repeat(0, parts.get(0));
            case WHILE -> steps.forever(parts.get(0));
            case BRANCH -> steps.branch(target -> true, parts.get(0), parts.get(1));
            case PARALLEL -> steps.parallel(lanes(parts));
            case RACE -> steps.race(lanes(parts));
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private static Consumer<Steps<WorldObject>>[] lanes(List<Consumer<Steps<WorldObject>>> parts) {
        return parts.toArray(new Consumer[0]);
    }
}
