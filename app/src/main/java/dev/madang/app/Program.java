package dev.madang.app;

import dev.madang.app.internal.launch.Launcher;
import dev.madang.app.internal.launch.Run;

/**
 * What games and command-line tools share: the command line, the report and the exit status. To add arguments of your own, give a
 * subclass fields with picocli's {@code @Option} or {@code @Parameters}; they are set before anything runs.
 */
public abstract class Program {
    static {
        // This runs before a subclass's fields, constructor and main method.
        Launcher.keepAwtHeadless();
    }

    /** Extend {@link Game} or {@link CommandLineTool}, and not this class itself. */
    protected Program() {}

    /**
     * Plays until the end, and then exits the process. Call it from {@code main}, on the main thread. The status is 0
     * for a normal end or SIGTERM, 2 for a mistake in the arguments or the setup, and 1 for a crash.
     */
    public final void run(String[] args) {
        Launcher.launch(this, args, this::play);
    }

    abstract void play(Run run);
}
