package dev.madang.app.internal.launch;

import dev.madang.UserError;
import dev.madang.app.HostSettings;
import dev.madang.net.internal.quic.Access;
import dev.madang.net.internal.quic.QuicListener;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Reach;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command line that every program has. */
public final class Flags {
    private static final int MAX_SIDE = 16_384;
    private static final int MAX_BOTS = 10_000;

    /** A window's size, in the system's units. */
    public record Size(int width, int height) {}

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show these flags.")
    boolean help;

    @Option(names = "--headless", description = "Open no window. Offline, run as fast as possible.")
    boolean headless;

    @Option(names = "--size", paramLabel = "WxH", description = "The window's size, such as 1280x720.")
    @Nullable
    String size;

    @Option(names = "--fullscreen", description = "Fill the monitor.")
    boolean fullscreen;

    @Option(names = "--monitor", paramLabel = "N", description = "The monitor to use; the first is 0.")
    @Nullable
    Integer monitor;

    @Option(names = "--ticks", paramLabel = "N", description = "Stop after N ticks; a client counts from joining.")
    @Nullable
    Long ticks;

    @Option(names = "--seed", paramLabel = "N", description = "Seed the world and the bots.")
    @Nullable
    Long seed;

    @Option(names = "--screenshot", paramLabel = "FILE", description = "Write the last frame as PNG.")
    @Nullable
    Path screenshot;

    @Option(names = "--server", description = "Run a dedicated server, and print its join address.")
    boolean server;

    @Option(names = "--host", description = "Play, let others join, and print the join address.")
    boolean host;

    @Option(
            names = "--join",
            paramLabel = "ADDRESS",
            description = "Play on a server: its join address, localhost, or nearby.")
    @Nullable
    String join;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The UDP port; 0 picks a free one. Default: " + QuicListener.DEFAULT_PORT + ".")
    @Nullable
    Integer port;

    @Option(names = "--bind", paramLabel = "IP", description = "Listen here, not on loopback; 0.0.0.0 is everywhere.")
    @Nullable
    String bind;

    @Option(names = "--internet", description = "Be reachable from other networks, by a mapped port or a relay.")
    boolean internet;

    @Option(names = "--discoverable", description = "Let everyone on this network find the game, and join it.")
    boolean discoverable;

    @Option(names = "--public", description = "Ask for no join secret. The address still pins the certificate.")
    boolean isPublic;

    @Option(
            names = "--certificate",
            paramLabel = "FILE",
            description = "Keep the join address across restarts: a PEM certificate and key, created if missing.")
    @Nullable
    Path certificate;

    @Option(names = "--bots", paramLabel = "N", description = "Add N computer players.")
    @Nullable
    Integer bots;

    @Option(names = "--autoplay", description = "Let the computer play this player.")
    boolean autoplay;

    @Option(names = "--lag", paramLabel = "MS", description = "Add to the round trip.")
    double lag;

    @Option(names = "--jitter", paramLabel = "MS", description = "Delay each packet by up to this much more.")
    double jitter;

    @Option(names = "--loss", paramLabel = "PERCENT", description = "Drop this share of packets, each way.")
    double loss;

    @Option(names = "--record", paramLabel = "FILE", description = "Record a replay.")
    @Nullable
    Path record;

    @Option(names = "--replay", paramLabel = "FILE", description = "Play a replay.")
    @Nullable
    Path replay;

    @Option(names = "--verify", description = "Simulate the replay again, and name the first difference.")
    boolean verify;

    @Option(names = "--sync-test", description = "Run every tick again, and name the first difference.")
    boolean syncTest;

    @Option(names = "--report", paramLabel = "FILE", description = "Write JSON at exit.")
    @Nullable
    Path report;

    @Mixin
    PersonFlags person = new PersonFlags();

    @Mixin
    HostingFlags hosting = new HostingFlags();

    Flags() {}

    public PersonFlags person() {
        return person;
    }

    public HostingFlags hosting() {
        return hosting;
    }

    /** Returns the size that was asked for, or null to leave it to the program. */
    public @Nullable Size size() {
        if (size == null) {
            return null;
        }
        Matcher sides = Pattern.compile("(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})").matcher(size.strip());
        require(sides.matches(), "--size takes a width and a height, such as 1280x720");
        Size parsed = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
        requireRange("Each side of --size", parsed.width, 1, MAX_SIDE);
        requireRange("Each side of --size", parsed.height, 1, MAX_SIDE);
        return parsed;
    }

    public boolean fullscreen() {
        return fullscreen;
    }

    public @Nullable Integer monitor() {
        return monitor;
    }

    /** Returns the seed that was given, or else a new one that nobody can guess. */
    public long nextSeed() {
        return seed != null ? seed : new SecureRandom().nextLong();
    }

    /** Tells whether they say what to play, or ask for something of one match, which leaves a player nothing to choose. */
    public boolean describeOneMatch() {
        return isNetworked()
                || autoplay
                || syncTest
                || Stream.of(ticks, bots, record, replay, report, screenshot).anyMatch(Objects::nonNull);
    }

    public @Nullable Path screenshot() {
        return screenshot;
    }

    public boolean wantsReport() {
        return report != null;
    }

    public boolean isDedicated() {
        return server;
    }

    public boolean serves() {
        return server || host;
    }

    public boolean isNetworked() {
        return serves() || join != null;
    }

    public @Nullable String join() {
        return join;
    }

    public int port() {
        return port == null ? QuicListener.DEFAULT_PORT : port;
    }

    public @Nullable String bind() {
        return bind;
    }

    public HostSettings hostSettings() {
        Reach reach =
                internet ? Reach.INTERNET : discoverable || bind != null ? Reach.LOCAL_NETWORK : Reach.THIS_COMPUTER;
        return HostSettings.of(reach).withPort(port()).withDiscoverable(discoverable);
    }

    public Access access() {
        return new Access(certificate, isPublic);
    }

    public int bots(int otherwise) {
        return bots == null ? otherwise : bots;
    }

    public boolean autoplay() {
        return autoplay;
    }

    public @Nullable Path record() {
        return record;
    }

    public @Nullable Path replay() {
        return replay;
    }

    public boolean verify() {
        return verify;
    }

    public boolean syncTest() {
        return syncTest;
    }

    public Conditions conditions() {
        try {
            return Conditions.lag(lag).jitter(jitter).loss(loss);
        } catch (IllegalArgumentException e) {
            throw new UserError(String.valueOf(e.getMessage()), e);
        }
    }

    /** Refuses the flags that need a world, for a program that has none. */
    public void requireSketch() {
        requireUseForConnection();
        require(
                !isNetworked() && bots == null && !autoplay,
                "This is a sketch, which has no players; leave out --server, --host, --join, --bots and --autoplay");
        require(
                record == null && replay == null && !syncTest,
                "This is a sketch, which has no state to record; leave out --record, --replay and --sync-test");
    }

    /** Refuses the flags of a connection, in a run that has none and no screen on which to choose one. */
    public void requireUseForConnection() {
        require(
                isNetworked() || (lag == 0 && jitter == 0 && loss == 0),
                "An offline game has no connection for --lag, --jitter or --loss; add --host or --join");
    }

    void validate() {
        size();
        require(
                Stream.of(server, host, join != null).filter(given -> given).count() <= 1,
                "Give only one of --server, --host and --join");
        require(!server || screenshot == null, "A dedicated server draws nothing; use --screenshot with --host");
        require(!server || !autoplay, "A dedicated server has no player for --autoplay; use --bots, or --host");
        require(join == null || bots == null, "Bots run on the server; give it --bots, or use --autoplay here");
        require(server || host || bind == null, "--bind is for listening; add --host or --server");
        require(
                server || host || (!isPublic && certificate == null),
                "--public and --certificate are for listening; add --host or --server");
        require(
                !isAmong(certificate, report, screenshot, record),
                "--report, --screenshot or --record would overwrite the certificate " + certificate
                        + "; name another file");
        require(
                serves() || (!internet && !discoverable),
                "--internet and --discoverable are for listening; add --host or --server");
        require(isNetworked() || port == null, "An offline game has no connection for --port; add --host or --join");
        requireRange("--port", port(), 0, 65_535);
        requireRange("--bots", bots(0), 0, MAX_BOTS);
        require(ticks == null || ticks >= 0, "--ticks cannot be negative");
        require(monitor == null || monitor >= 0, "--monitor cannot be negative; the first is 0");
        conditions();
        requireWritable("--report", report);
        requireWritable("--screenshot", screenshot);
        requireWritable("--record", record);
        validateReplays();
        person.validate(this);
        hosting.validate(this);
    }

    private void validateReplays() {
        require(!verify || replay != null, "--verify checks a replay; add --replay FILE");
        require(!syncTest || join == null, "--sync-test needs the whole world; give it to the server");
        if (replay != null) {
            require(!isNetworked(), "A replay plays offline; leave out --server, --host and --join");
            require(
                    bots == null && !autoplay && seed == null,
                    "A replay has its own players and seed; leave out --bots, --autoplay and --seed");
            require(record == null, "Give only one of --record and --replay");
            require(!syncTest, "--sync-test is for a live game; check a replay with --verify");
        }
        Path kept = replay != null ? replay : record;
        require(
                !isAmong(kept, report, screenshot),
                "--report or --screenshot would overwrite the replay " + kept + "; name another file");
    }

    private static boolean isAmong(@Nullable Path file, @Nullable Path... others) {
        return file != null
                && Stream.of(others)
                        .anyMatch(other -> other != null
                                && other.toAbsolutePath()
                                        .normalize()
                                        .equals(file.toAbsolutePath().normalize()));
    }

    /** Finds out now, and not at the end of a long run. */
    private static void requireWritable(String flag, @Nullable Path file) {
        if (file != null) {
            Path folder = file.toAbsolutePath().getParent();
            require(!Files.isDirectory(file), flag + " names a folder, " + file + "; name a file");
            require(
                    folder != null && Files.isDirectory(folder),
                    "The folder for " + flag + " does not exist; create " + folder);
            require(
                    Files.isWritable(Files.exists(file) ? file : folder),
                    "Cannot write " + file + "; give " + flag + " a file that you may write");
        }
    }

    static void requireRange(String what, int value, int min, int max) {
        require(value >= min && value <= max, what + " must be from " + min + " to " + max + ", but is " + value);
    }

    static void require(boolean condition, String causeAndFix) {
        if (!condition) {
            throw new UserError(causeAndFix);
        }
    }
}
