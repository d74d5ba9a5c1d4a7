package dev.madang.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the command line asks for. */
record Request(List<Row> rows, @Nullable Path json) {
    /** Throws an {@link IllegalArgumentException} that explains a mistake. No row named means all of them. */
    static Request parse(String... args) {
        Set<Row> rows = new LinkedHashSet<>();
        Path json = null;
        for (Iterator<String> rest = List.of(args).iterator(); rest.hasNext(); ) {
            String arg = rest.next();
            if (arg.equals("--json") && rest.hasNext()) {
                json = writable(Path.of(rest.next()).toAbsolutePath());
            } else if (arg.startsWith("-")) {
                throw new IllegalArgumentException("Usage: ./bench [ROW...] [--json FILE]");
            } else {
                rows.add(Rows.named(arg));
            }
        }
        return new Request(rows.isEmpty() ? Rows.ALL : List.copyOf(rows), json);
    }

    /** Finding out after minutes of measuring would lose them. */
    private static Path writable(Path file) {
        if (Files.isDirectory(file) || !Files.isDirectory(file.resolveSibling("."))) {
            throw new IllegalArgumentException("Cannot write " + file + "; name a file in a folder that exists");
        }
        return file;
    }
}
