package dev.madang.wasm;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a module's {@code main} in a headless Chromium, from a file and with every host name unresolvable. */
final class Chromium {
    private static final Pattern FINISHED = Pattern.compile("\"finished: (\".*\")\", source");
    private static final String PAGE = """
            <script src="runtime.js"></script>
            <script>
              let output = "";
              const print = line => output += line + "\\n";
              console.log = console.error = print;
              TeaVM.wasmGC.load(Uint8Array.from(atob("%s"), letter => letter.charCodeAt(0)))
                  .then(module => module.exports.main([]))
                  .catch(error => print(error.stack ?? error))
                  .finally(() => console.info("finished: " + JSON.stringify(output)));
            </script>
            """;

    private Chromium() {}

    /** Returns what the module printed. */
    static String run(Path module) throws IOException {
        Path folder = module.getParent();
        try (InputStream runtime = Chromium.class.getResourceAsStream("/org/teavm/backend/wasm/wasm-gc-runtime.js")) {
            Files.copy(runtime, folder.resolve("runtime.js"));
        }
        Path page = Files.writeString(
                folder.resolve("page.html"),
                PAGE.formatted(Base64.getEncoder().encodeToString(Files.readAllBytes(module))));
        ProcessBuilder command = new ProcessBuilder(
                        "chromium",
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND",
                        "--enable-logging=stderr",
                        "--user-data-dir=" + folder.resolve("profile"),
                        page.toUri().toString())
                .redirectErrorStream(true);
        // It is killed, and so leaves its temporary files behind.
        command.environment().put("TMPDIR", folder.toString());
        Process browser = command.start();
        CompletableFuture.delayedExecutor(3, TimeUnit.MINUTES).execute(() -> end(browser));
        try (BufferedReader log = browser.inputReader()) {
            StringBuilder all = new StringBuilder();
            for (String line = log.readLine(); line != null; line = log.readLine()) {
                Matcher finished = FINISHED.matcher(line);
                if (finished.find()) {
                    return new ObjectMapper()
                            .readValue(finished.group(1), String.class)
                            .strip();
                }
                all.append(line).append('\n');
            }
            throw new IllegalStateException("Chromium ended before the module did:\n" + all);
        } finally {
            end(browser);
        }
    }

    /** Waits, so that nothing still writes to the profile when its folder is deleted. */
    private static void end(Process browser) {
        List<ProcessHandle> all = Stream.concat(browser.descendants(), Stream.of(browser.toHandle()))
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        browser.onExit().join();
    }
}
