package dev.madang.app;

import dev.madang.UserError;
import dev.madang.app.internal.launch.Run;
import java.util.Map;

/**
 * A program that does one job and ends, with no world and no window, such as a converter for a game's files. It gets the
 * engine's command line and {@code --report}, and a {@link UserError} that it throws is printed as one line with status 2.
 */
public abstract class CommandLineTool extends Program {
    /** The arguments have not been read yet, so fields with picocli's annotations still have their defaults here. */
    protected CommandLineTool() {}

    /**
     * Does the job, on the main thread, once the arguments have been read.
     *
     * @param report the {@code game} object of {@code --report}, for numbers, strings, records, lists and maps
     */
    protected abstract void execute(Map<String, Object> report);

    @Override
    final void play(Run run) {
        execute(run.report().game);
    }
}
