package dev.madang.desktop;

import dev.madang.net.transport.Link;
import dev.madang.net.transport.Reach;
import dev.madang.net.transport.Transport;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A transport whose attempts last until the test completes them. */
final class PendingTransport implements Transport {
    CompletableFuture<Transport.Host> listening;
    CompletableFuture<Link> connecting;
    String dialled;

    private final Consumer<Reach> onListen;

    PendingTransport(Consumer<Reach> onListen) {
        this.onListen = onListen;
    }

    @Override
    public CompletableFuture<Transport.Host> listen(Reach reach, int port) {
        onListen.accept(reach);
        listening = new CompletableFuture<>();
        return listening;
    }

    @Override
    public CompletableFuture<Link> connect(String address) {
        dialled = address;
        connecting = new CompletableFuture<>();
        return connecting;
    }
}
