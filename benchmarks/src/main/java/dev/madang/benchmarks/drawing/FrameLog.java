package dev.madang.benchmarks.drawing;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;

/** Times the frames of one side, after a warm-up, and prints the medians for the row to read. */
final class FrameLog {
    /** The medians, in milliseconds: of the marked work's CPU time, the whole frame's CPU time, and its real time. */
    record Medians(double work, double cpu, double real) {
        static Medians parse(String line) {
            String[] parts = line.split(" ", -1);
            return new Medians(
                    Double.parseDouble(parts[0]), Double.parseDouble(parts[1]), Double.parseDouble(parts[2]));
        }
    }

    /** What runs once a frame is compiled only after some 200 of them, however long those take. */
    private static final int WARM_UP_FRAMES = 300;

    private static final long LEAST_WARM_UP_NANOS = 5_000_000_000L;
    private static final long MOST_WARM_UP_NANOS = 15_000_000_000L;
    private static final long MEASURED_NANOS = 4_000_000_000L;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final List<Medians> frames = new ArrayList<>();
    private final long start = System.nanoTime();
    private long frameStart = start;
    private long frameStartCpu;
    private long work;
    private int warmUpFrames;
    private long warmUpEnd = start;
    private boolean done;

    /** Ends the frame before and starts one. Once the time is up it prints, and returns false from then on. */
    boolean nextFrame() {
        long now = System.nanoTime();
        long cpu = threads.getCurrentThreadCpuTime();
        if (frames.isEmpty()
                && now - start < (warmUpFrames++ < WARM_UP_FRAMES ? MOST_WARM_UP_NANOS : LEAST_WARM_UP_NANOS)) {
            warmUpEnd = now;
        } else if (!done) {
            frames.add(new Medians(work / 1e6, (cpu - frameStartCpu) / 1e6, (now - frameStart) / 1e6));
            done = now - warmUpEnd > MEASURED_NANOS;
            if (done) {
                System.out.println(median(frames.stream().map(Medians::work).toList()) + " "
                        + median(frames.stream().map(Medians::cpu).toList()) + " "
                        + median(frames.stream().map(Medians::real).toList()));
            }
        }
        frameStart = now;
        frameStartCpu = cpu;
        work = 0;
        return !done;
    }

    void beginWork() {
        work -= threads.getCurrentThreadCpuTime();
    }

    void endWork() {
        work += threads.getCurrentThreadCpuTime();
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
