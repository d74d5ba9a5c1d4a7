package dev.madang.app.internal.launch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/**
 * macOS opens windows only on a process's first thread, and Java runs {@code main} there only if it is told to. An
 * IDE's run button does not tell it, so the program starts itself again.
 */
final class FirstThread {
    private static final String FLAG = "-XstartOnFirstThread";
    /** A main method in a class of its own may use AWT before any of the engine has run. */
    private static final String HEADLESS_AWT = "-Djava.awt.headless=true";

    private FirstThread() {}

    /** Returns if this process can open a window. Otherwise it runs one that can, and exits with that one's status. */
    static void ensure() {
        ProcessHandle self = ProcessHandle.current();
        if (!System.getProperty("os.name").startsWith("Mac")
                || System.getenv("JAVA_STARTED_ON_FIRST_THREAD_" + self.pid()) != null) {
            return;
        }
        ProcessHandle.Info info = self.info();
        List<String> command = commandAgain(
                info.command().orElse(""), info.arguments().map(List::of).orElse(List.of()));
        if (!command.isEmpty()) {
            System.exit(run(command));
        }
    }

    /** Returns nothing where a second process is no help. Opening the window then fails, and names the flag. */
    static List<String> commandAgain(String program, List<String> arguments) {
        // A debugger would stay with this process, and never reach a breakpoint.
        boolean debugged = arguments.stream().anyMatch(each -> each.startsWith("-agentlib:jdwp"));
        if (!program.endsWith("/java") || arguments.isEmpty() || arguments.contains(FLAG) || debugged) {
            return List.of();
        }
        List<String> command = new ArrayList<>(List.of(program, FLAG, HEADLESS_AWT));
        command.addAll(arguments);
        return command;
    }

    private static int run(List<String> command) {
        try {
            Process game = new ProcessBuilder(command).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(game), "madang-stop"));
            return game.onExit().join().exitValue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void stop(Process game) {
        game.destroy();
        Runtime.getRuntime().halt(game.onExit().join().exitValue());
    }
}
