package dev.madang.internet.internal;

import dev.madang.internet.internal.mapping.PortMapping;
import dev.madang.internet.internal.turn.TurnClient;
import dev.madang.net.TurnServer;
import dev.madang.net.internal.routers.Allocation;
import dev.madang.net.internal.routers.Routers;
import io.netty.channel.ChannelHandler;
import java.net.InetSocketAddress;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/** UPnP, PCP, NAT-PMP and TURN. */
public final class StandardRouters implements Routers {
    static {
        // A game may bring the rest of ice4j for its own use, and that asks a cloud's metadata service unless told not
        // to.
        System.getProperties().putIfAbsent("ice4j.harvest.mapping.aws.enabled", "false");
    }

    public StandardRouters() {}

    @Override
    public MappedPort map(int udpPort) throws InterruptedException {
        return PortMapping.open(udpPort);
    }

    @Override
    public ChannelHandler relay(
            InetSocketAddress server, Callable<TurnServer.Login> logins, Allocation.Observer observer) {
        return new TurnClient(server, () -> onOwnThread(logins), observer);
    }

    private static CompletableFuture<TurnServer.Login> onOwnThread(Callable<TurnServer.Login> logins) {
        CompletableFuture<TurnServer.Login> login = new CompletableFuture<>();
        Thread thread = new Thread(
                () -> {
                    try {
                        login.complete(logins.call());
                    } catch (Exception e) {
                        login.completeExceptionally(e);
                    }
                },
                "madang-login");
        thread.setDaemon(true);
        thread.start();
        return login;
    }
}
