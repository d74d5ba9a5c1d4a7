package dev.madang.animation;

import dev.madang.state.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The events of a tree's clips, matched up across the clips. The second footfall of a walk and of a run is one
 * <i>beat</i>, though each has it at its own time, and a beat fires once whichever clip leads. A beat's number is its
 * cycle, plus a fraction for its place among the events of its name. Immutable.
 */
final class Beats {
    /** Two clips' events are one beat across the loop's seam if they are within this share of their spacing. */
    private static final double NEAR_ACROSS_SEAM = 0.25;

    /**
     * One event of one clip.
     *
     * @param name an index into {@link #names}
     * @param mark its time, in cycles
     * @param place its order among the {@code places} beats that its name has in a cycle
     */
    private record Cue(Clip clip, int name, double mark, int place, int places) {
        double beat(long cycle) {
            return (cycle * places + place) / (double) places;
        }

        long timesReached(Playhead playhead, long tick) {
            return Math.min(playhead.reachedBy(tick, mark), clip.isLooping() ? Long.MAX_VALUE : 1);
        }
    }

    final List<Name> names;
    /** For each clip, its events in order of time. */
    private final List<List<Cue>> cues = new ArrayList<>();

    Beats(List<Clip> clips) {
        names = clips.stream()
                .flatMap(clip -> clip.events().stream())
                .map(Clip.Event::name)
                .distinct()
                .toList();
        for (Clip clip : clips) {
            int[] counts = new int[names.size()];
            List<Cue> own = new ArrayList<>();
            for (Clip.Event event : clip.events()) {
                int name = names.indexOf(event.name());
                Clip busiest = busiest(clips, event.name());
                int place = counts[name]++ + shift(clip, busiest, event.name());
                own.add(new Cue(clip, name, markOf(event, clip), place, count(busiest, event.name())));
            }
            cues.add(own);
        }
    }

    /** Returns the lead once it has passed to another clip, at the start of a tick. */
    Lead pass(Lead lead, int to, Playhead playhead, long tick) {
        double[] heard = new double[names.size()];
        for (int name = 0; name < heard.length; name++) {
            heard[name] = lead.lastHeard(name);
        }
        for (Cue cue : cuesOf(lead)) {
            long reached = cue.timesReached(playhead, tick - 1);
            if (reached > 0) {
                heard[cue.name] = Math.max(heard[cue.name], cue.beat(reached - 1));
            }
        }
        return new Lead(to, heard);
    }

    /**
     * Adds the events that a tick reaches, in order of time.
     *
     * @param before the lead in the tick before
     */
    void listEvents(Playhead playhead, Lead before, Lead now, long tick, List<AnimationSystem.Due> events) {
        int first = events.size();
        List<Cue> own = cues.get(now.clip());
        for (int i = 0; i < own.size(); i++) {
            Cue cue = own.get(i);
            long cycle = cue.timesReached(playhead, tick - 1);
            // Its time has gone by in this clip, but the clip that led had yet to get there.
            if (before.clip() != now.clip() && cycle > 0 && awaits(before, cue, cycle - 1, playhead, tick)) {
                cycle--;
            }
            for (long reached = cue.timesReached(playhead, tick); cycle < reached; cycle++) {
                if (cue.beat(cycle) > now.lastHeard(cue.name)) {
                    events.add(new AnimationSystem.Due(cycle, names.get(cue.name), cue.clip));
                }
            }
        }
        if (events.size() > first + 1) {
            events.subList(first, events.size()).sort(Comparator.comparingLong(AnimationSystem.Due::cycle));
        }
    }

    private boolean awaits(Lead lead, Cue wanted, long cycle, Playhead playhead, long tick) {
        for (Cue cue : cuesOf(lead)) {
            long next = cue.timesReached(playhead, tick - 1);
            if (cue.name == wanted.name
                    && (cue.clip.isLooping() || next == 0)
                    && cue.beat(next) == wanted.beat(cycle)) {
                return true;
            }
        }
        return false;
    }

    /** A save may be older than the tree, and name a clip that it has lost. */
    private List<Cue> cuesOf(Lead lead) {
        return lead.clip() >= 0 && lead.clip() < cues.size() ? cues.get(lead.clip()) : List.of();
    }

    /** Returns the first of the clips that have the most events of a name. */
    private static Clip busiest(List<Clip> clips, Name name) {
        Clip busiest = clips.get(0);
        for (Clip clip : clips) {
            busiest = count(clip, name) > count(busiest, name) ? clip : busiest;
        }
        return busiest;
    }

    /** Returns by how many beats a loop is ahead of another, as when a foot lands at 0.98 in one and at 0.02 in the other. */
    private static int shift(Clip clip, Clip other, Name name) {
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
