package dev.madang.animation.internal.events;

import dev.madang.animation.Clip;
import dev.madang.state.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The events of a blend tree's clips, matched up across the clips. The second footfall of a walk and of a run is one
 * <i>occurrence</i>, though each clip has it at its own time, and an occurrence fires once whichever clip leads. Its number
 * is its cycle, plus a fraction for its place among the events of its name. Immutable.
 */
public final class BlendEvents {
    /** Two clips' events are one occurrence across the loop's seam if they are within this share of their spacing. */
    private static final double NEAR_ACROSS_SEAM = 0.25;

    /**
     * One event of one clip.
     *
     * @param name an index into {@link #names}
     * @param mark its time, in cycles
     * @param place its order among the {@code places} occurrences that its name has in a cycle
     */
    private record TimedEvent(Clip clip, int name, double mark, int place, int places) {
        double occurrence(long cycle) {
            return (cycle * places + place) / (double) places;
        }

        long timesReached(Timeline timeline, long tick) {
            return Math.min(timeline.reachedBy(tick, mark), clip.isLooping() ? Long.MAX_VALUE : 1);
        }
    }

    public final List<Name> names;
    /** For each clip, its events in order of time. */
    private final List<List<TimedEvent>> byClip = new ArrayList<>();

    public BlendEvents(List<Clip> clips) {
        names = clips.stream()
                .flatMap(clip -> clip.events().stream())
                .map(Clip.Event::name)
                .distinct()
                .toList();
        for (Clip clip : clips) {
            int[] counts = new int[names.size()];
            List<TimedEvent> own = new ArrayList<>();
            for (Clip.Event event : clip.events()) {
                int name = names.indexOf(event.name());
                Clip mostEvents = mostEvents(clips, event.name());
                int place = counts[name]++ + phaseShift(clip, mostEvents, event.name());
                own.add(new TimedEvent(clip, name, markOf(event, clip), place, count(mostEvents, event.name())));
            }
            byClip.add(own);
        }
    }

    /** Returns the lead once it has passed to another clip, at the start of a tick. */
    public EventLead changeLeader(EventLead lead, int to, Timeline timeline, long tick) {
        double[] heard = new double[names.size()];
        for (int name = 0; name < heard.length; name++) {
            heard[name] = lead.lastHeard(name);
        }
        for (TimedEvent timed : eventsOf(lead)) {
            long reached = timed.timesReached(timeline, tick - 1);
            if (reached > 0) {
                heard[timed.name] = Math.max(heard[timed.name], timed.occurrence(reached - 1));
            }
        }
        return new EventLead(to, heard);
    }

    /**
     * Adds the events that a tick reaches, in order of time.
     *
     * @param before the lead in the tick before
     */
    public void listEvents(Timeline timeline, EventLead before, EventLead now, long tick, List<DueEvent> events) {
        int first = events.size();
        List<TimedEvent> own = byClip.get(now.clip());
        for (int i = 0; i < own.size(); i++) {
            TimedEvent timed = own.get(i);
            long cycle = timed.timesReached(timeline, tick - 1);
            // Its time has gone by in this clip, but the clip that led had yet to get there.
            if (before.clip() != now.clip() && cycle > 0 && awaits(before, timed, cycle - 1, timeline, tick)) {
                cycle--;
            }
            for (long reached = timed.timesReached(timeline, tick); cycle < reached; cycle++) {
                if (timed.occurrence(cycle) > now.lastHeard(timed.name)) {
                    events.add(new DueEvent(cycle, names.get(timed.name), timed.clip));
                }
            }
        }
        if (events.size() > first + 1) {
            events.subList(first, events.size()).sort(Comparator.comparingLong(DueEvent::cycle));
        }
    }

    private boolean awaits(EventLead lead, TimedEvent wanted, long cycle, Timeline timeline, long tick) {
        for (TimedEvent timed : eventsOf(lead)) {
            long next = timed.timesReached(timeline, tick - 1);
            if (timed.name == wanted.name
                    && (timed.clip.isLooping() || next == 0)
                    && timed.occurrence(next) == wanted.occurrence(cycle)) {
                return true;
            }
        }
        return false;
    }

    /** A save may be older than the tree, and name a clip that it has lost. */
    private List<TimedEvent> eventsOf(EventLead lead) {
        return lead.clip() >= 0 && lead.clip() < byClip.size() ? byClip.get(lead.clip()) : List.of();
    }

    /** Returns the first of the clips that have the most events of a name. */
    private static Clip mostEvents(List<Clip> clips, Name name) {
        Clip mostEvents = clips.get(0);
        for (Clip clip : clips) {
            mostEvents = count(clip, name) > count(mostEvents, name) ? clip : mostEvents;
        }
        return mostEvents;
    }

    /** Returns by how many occurrences a loop is ahead of another, as when a foot lands at 0.98 in one and at 0.02 in the other. */
    private static int phaseShift(Clip clip, Clip other, Name name) {
        if (!clip.isLooping() || !other.isLooping() || count(clip, name) != count(other, name)) {
            return 0;
        }
        double later = sumOfMarks(clip, name) - sumOfMarks(other, name);
        return (int) (later + Math.signum(later) * NEAR_ACROSS_SEAM);
    }

    private static double sumOfMarks(Clip clip, Name name) {
        double sum = 0;
        for (Clip.Event event : clip.events()) {
            sum += event.name().equals(name) ? markOf(event, clip) : 0;
        }
        return sum;
    }

    private static int count(Clip clip, Name name) {
        return (int) clip.events().stream()
                .filter(event -> event.name().equals(name))
                .count();
    }

    private static double markOf(Clip.Event event, Clip clip) {
        return (double) event.seconds() / clip.seconds();
    }
}
