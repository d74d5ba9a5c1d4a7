package dev.madang.app.internal.launch;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say who plays in this process. */
public final class PersonFlags {
    private static final Pattern PROFILE =
            Pattern.compile("[\\p{L}\\p{N}]([\\p{L}\\p{M}\\p{N} ._-]{0,22}[\\p{L}\\p{M}\\p{N}])?");

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            description = "Whose identity to use, by which saves know a player.")
    @Nullable
    String profile;

    @Option(names = "--name", paramLabel = "TEXT", description = "The name that others see.")
    @Nullable
    String name;

    PersonFlags() {}

    public @Nullable String profile() {
        return profile;
    }

    public @Nullable String name() {
        return name;
    }

    void validate(Flags flags) {
        Flags.require(
                profile == null || PROFILE.matcher(profile).matches(),
                "--profile takes a name of up to 24 letters and digits, with spaces, dots or dashes between them");
        Flags.require(
                !flags.isDedicated() || (profile == null && name == null),
                "A dedicated server has no player for --profile or --name; give them to a client, or use --host");
    }
}
