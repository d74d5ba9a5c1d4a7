package dev.madang.app.internal.launch;

import dev.madang.UserError;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Takes a program from its arguments to its exit status. */
public final class Launcher {
    private static final int CRASH = 1;
    private static final int MISTAKE = 2;
    private static final int SECONDS_TO_STOP = 10;

    private Launcher() {}

    /**
     * Keeps AWT from connecting to the window system, unless the command line says otherwise. On macOS it would wait for
     * ever for the thread that the game runs on. AWT decides on first use, so call this before any of a game's code runs.
     */
    public static void keepAwtHeadless() {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
    }

    /** Runs a program, and exits the process. */
    public static void launch(Object program, String[] args, Consumer<Run> play) {
        System.getProperties().putIfAbsent("java.util.logging.SimpleFormatter.format", "%1$tF %1$tT %4$s %5$s%6$s%n");
        CompletableFuture<Integer> status = new CompletableFuture<>();
        status.complete(execute(program, args, Clock.SYSTEM, hasDisplay(), System.getenv(), run -> {
            if (!run.isHeadless() || run.flags().screenshot() != null) {
                FirstThread.ensure();
            }
            if (run.flags().serves()) {
                LogLines.install();
            }
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stopOnSignal(run, status), "madang-stop"));
            play.accept(run);
        }));
        System.exit(status.join());
    }

    /** Runs a program on a given clock, with no environment variables, and returns the exit status. */
    public static int execute(Object program, String[] args, Clock clock, boolean hasDisplay, Consumer<Run> play) {
        return execute(program, args, clock, hasDisplay, Map.of(), play);
    }

    public static int execute(
            Object program,
            String[] args,
            Clock clock,
            boolean hasDisplay,
            Map<String, String> environment,
            Consumer<Run> play) {
        try {
            Flags flags = new Flags();
            if (Arguments.parse(program, flags, args)) {
                // A packaged server sets it, since jpackage drops its default arguments once the user gives any.
                flags.server |= Boolean.getBoolean("madang.server");
                flags.validate();
                playAndReport(new Run(program.getClass().getSimpleName(), flags, clock, hasDisplay, environment), play);
            }
            return 0;
        } catch (UserError e) {
            System.err.println(e.line());
            return MISTAKE;
        } catch (RuntimeException | Error e) {
            System.err.print("The game crashed: ");
            e.printStackTrace(System.err);
            return CRASH;
        }
    }

    private static void playAndReport(Run run, Consumer<Run> play) {

        try {
            play.accept(run);
            run.throwDeferredFailure();
        } catch (RuntimeException | Error e) {
            run.report().error = e instanceof UserError mistake ? mistake.line() : UserError.oneLine(e.toString());
            try {
                writeReport(run);
            } catch (UserError unwritten) {
                e.addSuppressed(unwritten);
            }
            throw e;
        }
        writeReport(run);
    }

    private static void writeReport(Run run) {
        if (run.flags().report != null) {
            run.report().write(run.flags().report);
        }
    }

    /** The JVM would exit with the signal's status, so this ends it with the program's own once that has wound up. */
    private static void stopOnSignal(Run run, CompletableFuture<Integer> status) {
        if (!status.isDone()) {
            run.stop();
            int code = status.completeOnTimeout(CRASH, SECONDS_TO_STOP, TimeUnit.SECONDS)
                    .join();
            Runtime.getRuntime().halt(code);
        }
    }

    private static boolean hasDisplay() {
        String system = System.getProperty("os.name");
        return system.startsWith("Windows") || system.startsWith("Mac") || isSet("DISPLAY") || isSet("WAYLAND_DISPLAY");
    }

    private static boolean isSet(String variable) {
        return !System.getenv().getOrDefault(variable, "").isEmpty();
    }
}
