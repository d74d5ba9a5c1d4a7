package dev.madang.benchmarks;

import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs the one {@code @Benchmark} method of a class, in a fresh JVM and for about eight seconds. Each figure is the
 * median of the iterations, which a burst of other work on the machine moves less than it does the mean.
 */
public final class Jmh {
    private static final TimeValue ITERATION = TimeValue.milliseconds(500);

    private Jmh() {}

    /** Returns the nanoseconds that a call takes. */
    public static double nanos(Class<?> side) throws RunnerException {
        return run(options(side)).getPrimaryResult().getStatistics().getPercentile(50);
    }

    /** Returns the bytes that a call allocates. */
    public static double bytes(Class<?> side) throws RunnerException {
        RunResult result = run(options(side).addProfiler(GCProfiler.class));
        return Objects.requireNonNull(
                        result.getSecondaryResults().get("gc.alloc.rate.norm"), "This JVM counts no bytes")
                .getStatistics()
                .getPercentile(50);
    }

    private static ChainedOptionsBuilder options(Class<?> side) {
        return new OptionsBuilder()
                .include("^" + Pattern.quote(side.getCanonicalName()) + "\\.[^.]+$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .warmupIterations(6)
                .warmupTime(ITERATION)
                .measurementIterations(9)
                .measurementTime(ITERATION)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    private static RunResult run(ChainedOptionsBuilder options) throws RunnerException {
        return new Runner(options.build()).runSingle();
    }
}
