package dev.madang.app.internal.launch;

import dev.madang.UserError;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.Arrays;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Reads a command line into the engine's flags and a program's own options. */
final class Arguments {
    private Arguments() {}

    /** Sets the flags and the program's own options, and returns false if all that was asked for was help. */
    static boolean parse(Object program, Flags flags, String[] args) {
        // Starting picocli takes a tenth of a second, and a player who clicks an icon gives it nothing to read.
        if (args.length == 0 && !usesPicocli(program.getClass())) {
            return true;
        }
        CommandSpec spec = CommandSpec.forAnnotatedObjectLenient(program);
        spec.name(program.getClass().getSimpleName());
        for (OptionSpec option : CommandSpec.forAnnotatedObject(flags).options()) {
            // The engine gains flags, and a game that had one of that name first keeps it.
            String[] free = Arrays.stream(option.names())
                    .filter(name -> spec.optionsMap().get(name) == null)
                    .toArray(String[]::new);
            if (free.length > 0) {
                spec.addOption(option.toBuilder().names(free).build());
            }
        }
        spec.usageMessage().sortOptions(false).abbreviateSynopsis(true).width(100);
        CommandLine commandLine = new CommandLine(spec).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
        try {
            commandLine.parseArgs(args);
        } catch (CommandLine.ParameterException e) {
            throw new UserError(e.getMessage() + "; --help lists the flags", e);
        }
        if (flags.help) {
            commandLine.usage(System.out);
        }
        return !flags.help;
    }

    /** A program's own options may be required, or have defaults that picocli sets. */
    private static boolean usesPicocli(Class<?> program) {
        for (Class<?> type = program; type != Object.class; type = type.getSuperclass()) {
            if (isAnnotated(type) || isAnnotated(type.getDeclaredFields()) || isAnnotated(type.getDeclaredMethods())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAnnotated(AnnotatedElement... elements) {
        for (AnnotatedElement element : elements) {
            for (Annotation annotation : element.getDeclaredAnnotations()) {
                if (annotation.annotationType().getName().startsWith("picocli.")) {
                    return true;
                }
            }
        }
        return false;
    }
}
