package dev.madang.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** What {@code ./bench} runs. A missed target is a result; only a row that fails makes the exit status non-zero. */
public final class Bench {
    private static final int FAILURE = 1;
    private static final int MISTAKE = 2;

    private Bench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Request request;
        try {
            request = Request.parse(args);
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage());
            System.exit(MISTAKE);
            return;
        }
        List<Result> results = new ArrayList<>();
        System.out.println(Result.HEADING);
        for (Row row : request.rows()) {
            Result result = RowProcess.run(row);
            if (result == null) {
                System.err.println("The row " + row.name + " failed; the errors are above");
            } else {
                results.add(result);
                System.out.println(result.line());
            }
        }
        System.out.print(Result.notes(results));
        if (request.json() != null) {
            Files.writeString(request.json(), Result.json(results));
        }
        System.exit(results.size() == request.rows().size() ? 0 : FAILURE);
    }
}
