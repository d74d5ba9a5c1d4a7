package dev.madang.net.internal.quic;

import dev.madang.net.internal.routers.RelayPolicy;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.net.transport.Reach;
import dev.madang.net.transport.Transport;
import java.net.Inet6Address;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The engine's own transport. Opening and dialling block, so each runs on a thread of its own, which cancelling interrupts.
 *
 * @param bindIp where the user has said to listen, or null to leave it to the reach
 * @param usualPort the port of an address that names none
 */
public record QuicTransport(
        @Nullable String bindIp, int usualPort, Access access, RelayPolicy relays, Conditions conditions)
        implements Transport {
    @Override
    public CompletableFuture<Transport.Host> listen(Reach reach, int port) {
        return inBackground(
                () -> {
                    QuicListener listener = QuicListener.open(bindIpFor(reach), port, conditions, access);
                    if (reach == Reach.INTERNET) {
                        listener.openToInternet(relays);
                    }
                    return listener;
                },
                Transport.Host::close);
    }

    @Override
    public CompletableFuture<Link> connect(String address) {
        return inBackground(
                () -> QuicDialer.connect(address, usualPort, conditions, relays),
                link -> link.close(JoinAttempt.GIVEN_UP));
    }

    private String bindIpFor(Reach reach) {
        if (bindIp != null) {
            return bindIp;
        }
        return switch (reach) {
            case THIS_COMPUTER -> "127.0.0.1";
            case LOCAL_NETWORK -> "0.0.0.0";
            case INTERNET ->
                DefaultRoute.sources().stream().anyMatch(Inet6Address.class::isInstance) ? "::" : "0.0.0.0";
        };
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The caller has the future itself.
    private static <T> CompletableFuture<T> inBackground(Supplier<T> opening, Consumer<T> closing) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Thread thread = new Thread(
                () -> {
                    try {
                        T opened = opening.get();
                        if (!result.complete(opened)) {
                            closing.accept(opened);
                        }
                    } catch (RuntimeException | Error e) {
                        result.completeExceptionally(e);
                    }
                },
                "madang-open");
        // It is no daemon, so that a mapping which it has just made is removed before the process ends.
        thread.start();
        result.whenComplete((opened, failure) -> {
            if (result.isCancelled()) {
                thread.interrupt();
            }
        });
        return result;
    }
}
