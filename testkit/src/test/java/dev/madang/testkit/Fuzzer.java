package dev.madang.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Logger;

/** What Jazzer calls; {@code ./fuzz} starts it. */
public final class Fuzzer {
    private static final Logger LOG = Logger.getLogger("dev.madang");

    private static FuzzTarget target;

    private Fuzzer() {}

    /** Takes a target's name, and the folder for its seeds. */
    public static void fuzzerInitialize(String[] args) throws IOException {
        LOG.setUseParentHandlers(false);
        target = FuzzTarget.named(args[0]);
        List<byte[]> seeds = target.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(Path.of(args[1], "seed-" + i), seeds.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        target.feed(input);
    }
}
