package dev.madang.benchmarks.navigation;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Row;
import dev.madang.benchmarks.navigation.Trips.Trip;
import dev.madang.math.Vec2;
import dev.madang.navigation.CellCost;
import dev.madang.navigation.Pathfinder;
import dev.madang.navigation.Waypoints;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Shortest paths between seeded cells of three maps. Both sides give every cell of the path, and neither smooths it. */
public final class GridPathRow extends Row {
    private static final int SIDE = 512, WARM_ROUNDS = 2, ROUNDS = 5;

    /** A side repeats its trips for at least this long in a round, so that the quicker one warms up too. */
    private static final long ROUND_NANOS = 200_000_000;

    public GridPathRow() {
        super("grid-path", "µs a path", "gdx-ai 1.8.2", 0.1);
    }

    @Override
    protected String peerFolder() {
        return "gdx-ai";
    }

    @Override
    protected Figures measure() {
        double ours = 0, peer = 0;
        StringJoiner note = new StringJoiner("; ", "Ours and the peer's: ", ".");
        for (Layout layout : Layout.values()) {
            Trips trips = new Trips(layout, SIDE);
            double[] micros = medians(new Ours(trips), Peer.of(trips));
            ours += micros[0] / Layout.values().length;
            peer += micros[1] / Layout.values().length;
            note.add(String.format(
                    Locale.ROOT, "%s %.0f and %.0f", layout.name().toLowerCase(Locale.ROOT), micros[0], micros[1]));
        }
        return new Figures(ours, peer, note.toString());
    }

    /** The sides take turns, so that other work on the machine weighs on both. */
    private static double[] medians(Side... sides) {
        double[][] rounds = new double[sides.length][ROUNDS];
        for (int round = -WARM_ROUNDS; round < ROUNDS; round++) {
            for (int side = 0; side < sides.length; side++) {
                rounds[side][Math.max(0, round)] = sides[side].microsForAPath();
            }
        }
        Arrays.stream(sides).forEach(Side::checkWork);
        return Arrays.stream(rounds)
                .mapToDouble(micros -> Arrays.stream(micros).sorted().toArray()[ROUNDS / 2])
                .toArray();
    }

    abstract static class Side {
        final Trips trips;

        private long measuredSteps;

        Side(Trips trips) {
            this.trips = trips;
        }

        /** Returns the number of steps. */
        abstract int find(Trip trip);

        /** Returns the centres of the last path's cells, after its start. */
        abstract List<Vec2> steps();

        void findAll() {
            measuredSteps = 0;
            for (Trip trip : trips.all) {
                measuredSteps += find(trip);
            }
        }

        void checkWork() {
            long steps = 0;
            for (Trip trip : trips.all) {
                steps += find(trip);
                trips.checkSteps(trip, steps());
            }
            check(steps == measuredSteps, "the measured paths had " + measuredSteps + " steps, and not " + steps);
        }

        private double microsForAPath() {
            ThreadMXBean threads = ManagementFactory.getThreadMXBean();
            long start = threads.getCurrentThreadCpuTime(), nanos;
            int paths = 0;
            do {
                findAll();
                paths += trips.all.size();
                nanos = threads.getCurrentThreadCpuTime() - start;
            } while (nanos < ROUND_NANOS);
            return nanos / 1000.0 / paths;
        }
    }

    static class Ours extends Side {
        private final Pathfinder<Boolean> finder = new Pathfinder<>(open -> open ? 1 : CellCost.WALL);
        private final Waypoints path = new Waypoints();

        Ours(Trips trips) {
            super(trips);
        }

        @Override
        int find(Trip trip) {
            finder.findSteps(trips.grid, trip.from(), trip.to(), path);
            return path.size();
        }

        @Override
        List<Vec2> steps() {
            return IntStream.range(0, path.size()).mapToObj(path::point).toList();
        }
    }

    /** Keeps the row's own class loadable without the peer's jars. */
    private static final class Peer {
        static Side of(Trips trips) {
            return new GdxPaths(trips);
        }
    }
}
