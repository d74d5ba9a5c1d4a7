package dev.madang.internal.sequence;

import dev.madang.world.Steps;
import dev.madang.world.WorldObject;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** One step of a sequence. It keeps nothing itself: {@code counter} and {@code timer} are its places in a run. */
public sealed interface SequenceNode {
    /**
     * Goes as far as this step can in the current tick.
     *
     * @param entering whether the step begins now
     * @return whether it has ended
     */
    boolean advance(SequenceRun run, WorldObject target, boolean entering);

    record Action(Consumer<WorldObject> action) implements SequenceNode {
        @Override
        public boolean advance(SequenceRun run, WorldObject target, boolean entering) {
            action.accept(target);
            return true;
        }
    }

    record Wait(int timer, ToLongFunction<WorldObject> endTick) implements SequenceNode {
        @Override
        public boolean advance(SequenceRun run, WorldObject target, boolean entering) {
            if (entering) {
                run.timers[timer] = endTick.applyAsLong(target);
            }
            return run.hasReached(run.timers[timer], target);
        }
    }

    record Until(Predicate<WorldObject> condition) implements SequenceNode {
        @Override
        public boolean advance(SequenceRun run, WorldObject target, boolean entering) {
            return condition.test(target) || run.hasReached(target.world().tick() + 1, target);
        }
    }

    record Event(int counter, Class<?> type, BiPredicate<WorldObject, Object> accept) implements SequenceNode {
        private static final int WAITING = 1;
        private static final int ARRIVED = 2;

        @Override
        public boolean advance(SequenceRun run, WorldObject target, boolean entering) {
            boolean arrived = !entering && run.counters[counter] == ARRIVED;
            run.counters[counter] = arrived ? 0 : WAITING;
            return arrived;
        }

        public boolean isWaiting(SequenceRun run) {
            return run.counters[counter] == WAITING;
        }

        public void offer(SequenceRun run, WorldObject target, Object event) {
            if (isWaiting(run) && accept.test(target, event)) {
                run.counters[counter] = ARRIVED;
                run.wakeTick = 0;
            }
        }
    }

    record Tweening(int timer, float seconds, Steps.Tween<WorldObject> tween) implements SequenceNode {
        @Override
        public boolean advance(SequenceRun run, WorldObject target, boolean entering) {
            long now = target.world().tick();
            long length = target.world().timer(seconds).endTick() - now;
            if (entering) {
                run.timers[timer] = now + length;
            }
            long left = run.timers[timer] - now;
            tween.set(target, left <= 0 ? 1 : Math.max(0, (float) (length - left) / length));
            return left <= 0 || run.hasReached(now + 1, target);
        }
    }

    record Series(int counter, List<SequenceNode> steps) implements SequenceNode {
        @Override
        public boolean advance(SequenceRun run, WorldObject target, boolean entering) {
            if (entering) {
                run.counters[counter] = 0;
            }
            for (boolean next = entering; run.counters[counter] < steps.size(); next = true) {
                if (!run.goesOn(target) || !steps.get(run.counters[counter]).advance(run, target, next)) {
                    return false;
                }
                run.counters[counter]++;
            }
            return true;
        }
    }

    record Repeat(int counter, int times, SequenceNode body) implements SequenceNode {
        @Override
        public boolean advance(SequenceRun run, WorldObject target, boolean entering) {
            if (entering) {
                run.counters[counter] = 0;
            }
            for (boolean next = entering; run.counters[counter] < times; next = true) {
                if (!body.advance(run, target, next)) {
                    return false;
                }
                run.counters[counter]++;
            }
            return true;
        }
    }

    /** The counter is 1 during a round, and the timer holds the first tick in which the next may begin. */
    record While(int counter, int timer, Predicate<WorldObject> condition, SequenceNode body) implements SequenceNode {
        @Override
        public boolean advance(SequenceRun run, WorldObject target, boolean entering) {
            if (entering) {
                run.counters[counter] = 0;
                run.timers[timer] = 0;
            }
            while (true) {
                boolean beginning = run.counters[counter] == 0;
                if (beginning) {
                    if (!run.hasReached(run.timers[timer], target)) {
                        return false;
                    }
                    if (!condition.test(target)) {
                        return true;
                    }
                    run.counters[counter] = 1;
                    run.timers[timer] = target.world().tick() + 1;
                }
                if (!body.advance(run, target, beginning)) {
                    return false;
                }
                run.counters[counter] = 0;
            }
        }
    }

    record Branch(int counter, Predicate<WorldObject> condition, SequenceNode then, SequenceNode otherwise)
            implements SequenceNode {
        @Override
        public boolean advance(SequenceRun run, WorldObject target, boolean entering) {
            if (entering) {
                run.counters[counter] = condition.test(target) ? 1 : 0;
            }
            return (run.counters[counter] == 1 ? then : otherwise).advance(run, target, entering);
        }
    }

    /** Its counters start with one for each lane, which is 1 once that has ended, and go on with those of the lanes. */
    record Together(int firstCounter, int endCounter, boolean race, List<SequenceNode> lanes) implements SequenceNode {
        @Override
        public boolean advance(SequenceRun run, WorldObject target, boolean entering) {
            int ended = 0;
            for (int lane = 0; lane < lanes.size() && !(race && ended > 0); lane++) {
                if (run.counters[firstCounter + lane] == 1 || lanes.get(lane).advance(run, target, entering)) {
                    run.counters[firstCounter + lane] = 1;
                    ended++;
                }
            }
            boolean over = ended == lanes.size() || (race && ended > 0);
            if (over) {
                // This also stops the losers waiting for events.
                Arrays.fill(run.counters, firstCounter, endCounter, 0);
            }
            return over;
        }
    }
}
