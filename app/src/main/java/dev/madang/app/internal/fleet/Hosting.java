package dev.madang.app.internal.fleet;

import dev.madang.UserError;
import dev.madang.app.internal.launch.HostingFlags;
import dev.madang.app.internal.launch.Run;
import dev.madang.internal.engine.Engine;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Reach;
import dev.madang.world.Simulation;
import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/** Follows a served match for those who run it. It loads only the parts that are asked for. Main thread only. */
public final class Hosting implements AutoCloseable {
    static final System.Logger LOG = System.getLogger("dev.madang.app");

    private static final String AGONES_PORT = "AGONES_SDK_HTTP_PORT";
    private static final int IDLE_SECONDS_UNDER_AGONES = 120;

    private final Simulation simulation;
    private final Server server;
    private final @Nullable Metrics metrics;
    private final @Nullable Agones agones;
    private final boolean inPod;
    private final int idleSeconds;
    private boolean visited;
    private double secondsEmpty;
    private boolean finished;

    /** Starts the parts that the flags and the environment ask for. */
    public Hosting(Run run, Simulation simulation, Server server, String joinAddress) {
        this.simulation = simulation;
        this.server = server;
        HostingFlags flags = run.flags().hosting();
        int agonesPort = run.flags().isDedicated() ? agonesPort(run.variable(AGONES_PORT)) : 0;
        Integer metricsPort = flags.metricsPort();
        metrics = metricsPort == null ? null : new Metrics(flags.metricsBind(), metricsPort, run.clock());
        String[] placeAndKey = split(joinAddress);
        // Both standard streams of a pod go to its log, which more people may read than may join.
        inPod = !run.variable(AGONES_PORT).isEmpty();
        if (inPod) {
            KeyMask.install(placeAndKey[1]);
        }
        LOG.log(Level.INFO, run.name() + " started at " + placeAndKey[0]);
        agones = agonesPort == 0 ? null : Agones.start(new Sidecar(agonesPort), placeAndKey[1]);
        idleSeconds = flags.idleSeconds(agones == null ? 0 : IDLE_SECONDS_UNDER_AGONES);
        if (agones != null && run.flags().hostSettings().reach() == Reach.THIS_COMPUTER) {
            LOG.log(Level.WARNING, "No player outside this pod can reach loopback; add --bind 0.0.0.0");
        }
    }

    /** Returns a join address for standard output, which under Agones lacks the key. */
    public String printable(String joinAddress) {
        return inPod ? split(joinAddress)[0] : joinAddress;
    }

    /** Returns the part that is safe to log, and the key. All of another transport's address counts as the key. */
    private static String[] split(String joinAddress) {
        return joinAddress.contains("/#")
                ? joinAddress.split("/#", 2)
                : new String[] {"an address of its transport", joinAddress};
    }

    public void tickTook(long nanos) {
        if (metrics != null) {
            metrics.tickTook(nanos);
        }
    }

    /** Notes that the loop has gone round, some seconds after it last did. It never waits. */
    public void heartbeat(double seconds) {
        if (metrics != null) {
            metrics.read(Engine.of(simulation), server);
        }
        if (agones != null) {
            agones.heartbeat(seconds);
        }
        boolean empty = server.clients() == 0;
        visited |= !empty;
        // A fleet keeps spare servers warm, and those are meant to be empty.
        boolean spare = agones != null && !agones.isAllocated() && !visited;
        secondsEmpty = empty && !spare ? secondsEmpty + seconds : 0;
    }

    /** Tells whether the server has been empty for so long that it should stop. */
    public boolean isAbandoned() {
        return idleSeconds > 0 && secondsEmpty >= idleSeconds;
    }

    /** Notes that the run has come to a normal end. Without this, closing counts as a failure. */
    public void finish() {
        finished = true;
    }

    @Override
    public void close() {
        LOG.log(finished ? Level.INFO : Level.ERROR, "Stopped: " + whyStopped());
        if (agones != null) {
            agones.stop(finished);
        }
        if (metrics != null) {
            metrics.close();
        }
    }

    private String whyStopped() {
        if (!finished) {
            return "the server has failed";
        }
        if (simulation.hasEnded()) {
            return "the match has ended";
        }
        return isAbandoned() ? "nobody has played for " + idleSeconds + " s" : "the server was told to";
    }

    /** Returns 0 if there is none. */
    private static int agonesPort(String text) {
        int port = text.matches("\\d{1,5}") ? Integer.parseInt(text) : 0;
        if (!text.isEmpty() && (port < 1 || port > 65_535)) {
            throw new UserError(
                    AGONES_PORT + " is \"" + text + "\", which is not a port; set it to the sidecar's, or unset it");
        }
        return port;
    }
}
