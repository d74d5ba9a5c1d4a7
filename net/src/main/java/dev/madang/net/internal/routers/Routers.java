package dev.madang.net.internal.routers;

import dev.madang.net.ConnectionError;
import dev.madang.net.TurnServer;
import io.netty.channel.ChannelHandler;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;

/** The protocols that {@code madang-internet} provides as a service. */
public interface Routers {
    /** A port that the router forwards to this machine, until it is closed. */
    interface MappedPort extends AutoCloseable {
        /** Any thread. */
        InetSocketAddress outside();

        @Override
        void close();
    }

    /** Blocks for a few seconds at most, and throws a {@link ConnectionError} if the router will not. */
    MappedPort map(int udpPort) throws InterruptedException;

    /**
     * Returns a handler that keeps an allocation for as long as it is in a bound socket's pipeline. Above it, relayed packets
     * have {@link Allocation#VIA_RELAY} as this machine's end. Only the server's other allocations can reach it.
     */
    ChannelHandler relay(InetSocketAddress server, Callable<TurnServer.Login> logins, Allocation.Observer observer);

    static Optional<Routers> installed() {
        return ServiceLoader.load(Routers.class, Routers.class.getClassLoader()).findFirst();
    }
}
