package dev.madang.testsupport.routers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.security.auth.module.UnixSystem;
import dev.madang.testsupport.Needs;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs commands as root, through sudo if this process is not root. */
final class Root {
    private Root() {}

    /** Skips the test unless this is Linux, and root is at hand. */
    static void need() {
        if (!System.getProperty("os.name").equals("Linux")) {
            Needs.missing("network namespaces need Linux");
        }
        if (!isThisUser()) {
            Needs.program("sudo");
            if (attempt("", List.of("true")).status() != 0) {
                Needs.missing("network namespaces need root, or sudo without a password");
            }
        }
    }

    static boolean isThisUser() {
        return new UnixSystem().getUid() == 0;
    }

    /** Returns a program's path, or skips the test. An ordinary user's PATH lacks the folders of most of them. */
    static String program(String name) {
        List<String> found = Stream.of((System.getenv("PATH") + ":/usr/sbin:/sbin").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .map(Path::toString)
                .toList();
        if (found.isEmpty()) {
            Needs.missing(name + " is not installed");
        }
        return found.get(0);
    }

    static List<String> command(List<String> words) {
        List<String> all = new ArrayList<>(isThisUser() ? List.of() : List.of("sudo", "-n"));
        all.addAll(words);
        return all;
    }

    /** Returns the words that, put before a command, give up root again. */
    static List<String> backToThisUser() {
        UnixSystem user = new UnixSystem();
        return isThisUser()
                ? List.of()
                : List.of(program("setpriv"), "--reuid=" + user.getUid(), "--regid=" + user.getGid(), "--clear-groups");
    }

    /** Signals a process, which may have ended already. */
    static void signal(String signal, String pid) {
        attempt("", List.of("sh", "-c", "kill -s \"$0\" \"$1\"", signal, pid));
    }

    /** Returns what the command printed, and throws if it failed. */
    static String run(String input, List<String> words) {
        Result result = attempt(input, words);
        if (result.status() != 0) {
            throw new IllegalStateException(String.join(" ", words) + " failed: " + result.output());
        }
        return result.output();
    }

    static Result attempt(String input, List<String> words) {
        try {
            Process process =
                    new ProcessBuilder(command(words)).redirectErrorStream(true).start();
            try (var writer = process.outputWriter(UTF_8)) {
                writer.write(input);
            }
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Result(process.onExit().join().exitValue(), output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    record Result(int status, String output) {}
}
