package dev.madang.benchmarks;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** A row that has been measured, and how it is printed. */
record Result(Row row, Figures figures, Duration took) {
    static final String HEADING =
            "row                    ours        peer    ratio   target  met   took  unit            peer's name";

    String line() {
        return String.format(
                Locale.ROOT,
                "%-15s %11.3f %11.3f %8.3f  <= %4.2f  %-3s %4d s  %-15s %s",
                row.name,
                figures.ours(),
                figures.peer(),
                figures.ratio(),
                row.target,
                figures.ratio() <= row.target ? "yes" : "NO",
                took.toSeconds(),
                row.unit,
                row.peerName);
    }

    static String notes(List<Result> results) {
        return results.stream()
                .filter(result -> !result.figures.note().isEmpty())
                .map(result -> result.row.name + ": " + result.figures.note() + System.lineSeparator())
                .collect(joining());
    }

    static String json(List<Result> results) {
        return results.stream().map(Result::toJson).collect(joining(",\n  ", "[\n  ", "\n]\n"));
    }

    private String toJson() {
        return "{\"row\": %s, \"unit\": %s, \"ours\": %s, \"peer\": %s, \"peerName\": %s}"
                .formatted(quoted(row.name), quoted(row.unit), figures.ours(), figures.peer(), quoted(row.peerName));
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
