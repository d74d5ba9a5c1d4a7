package dev.madang.net.internal.routers;

import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.TurnServer;
import io.netty.channel.ChannelHandler;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** One socket's use of the game's TURN server. */
public final class Relay implements Allocation.Observer {
    static final System.Logger LOG = System.getLogger("dev.madang.net");

    private final InetSocketAddress server;
    private final ChannelHandler handler;
    private final CompletableFuture<Allocation> first = new CompletableFuture<>();
    private volatile @Nullable Allocation latest;
    private Runnable onChange = () -> {};
    private boolean failing;

    /**
     * Looks the server up, which may block. Nothing is sent until {@link #handler} is in a pipeline.
     *
     * @param wanted the address to prefer, where one name stands for several servers
     */
    public Relay(RelayPolicy policy, @Nullable InetAddress wanted) {
        TurnServer named = policy.requireServer();
        server = new InetSocketAddress(lookUp(named.host(), wanted), named.port());
        handler = routers().relay(server, named.logins(), this);
    }

    static Routers routers() {
        return Routers.installed()
                .orElseThrow(() -> new ConnectionError(
                        EndReason.NO_RELAY, "this build knows no routers or relays (depend on madang-internet)"));
    }

    public InetSocketAddress server() {
        return server;
    }

    public ChannelHandler handler() {
        return handler;
    }

    /** Blocks until the first attempt is over, and throws a {@link ConnectionError} if it has failed. */
    public Allocation await() throws InterruptedException {
        try {
            return first.get();
        } catch (ExecutionException e) {
            throw (ConnectionError) e.getCause();
        }
    }

    /** Returns the newest allocation, or null before the first. Any thread. */
    public @Nullable Allocation latest() {
        return latest;
    }

    /** Sets what runs, on the network thread, after each allocation. Call it before the handler is added. */
    void setOnChange(Runnable onChange) {
        this.onChange = onChange;
    }

    @Override
    public void onAllocated(Allocation allocation) {
        if (failing) {
            LOG.log(System.Logger.Level.INFO, "The relay works again");
        }
        failing = false;
        latest = allocation;
        first.complete(allocation);
        onChange.run();
    }

    @Override
    public void onFailed(ConnectionError error) {
        if (!first.completeExceptionally(error) && !failing) {
            LOG.log(System.Logger.Level.WARNING, "Only direct paths work for now, as " + error.line());
        }
        failing = true;
    }

    /** Hosts that look one name up choose alike, since the order of a name's addresses differs from asker to asker. */
    private static InetAddress lookUp(String host, @Nullable InetAddress wanted) {
        try {
            return Collections.min(
                    List.of(InetAddress.getAllByName(host)),
                    Comparator.comparing((InetAddress ip) -> !ip.equals(wanted))
                            .thenComparing(ip -> ip instanceof Inet6Address)
                            .thenComparing(InetAddress::getHostAddress));
        } catch (UnknownHostException e) {
            throw new ConnectionError(EndReason.RELAY_UNREACHABLE, "the relay " + host + " cannot be found");
        }
    }
}
