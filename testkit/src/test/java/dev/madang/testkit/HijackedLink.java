package dev.madang.testkit;

import dev.madang.net.transport.Link;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/** A client's link on which a test can take the place of one of the ends. */
final class HijackedLink implements Link {
    private final Link link;
    private final boolean towardServer;
    private final Queue<Received> forClient = new ArrayDeque<>();
    private Consumer<Received> intercepted = this::inject;

    HijackedLink(Link link, boolean towardServer) {
        this.link = link;
        this.towardServer = towardServer;
    }

    /** From now on, the real end's packets go to {@code taker} instead. */
    void intercept(Consumer<Received> taker) {
        intercepted = taker;
    }

    void inject(Received packet) {
        if (towardServer) {
            forward(packet);
        } else {
            forClient.add(packet);
        }
    }

    @Override
    public byte[] serverPin() {
        return link.serverPin();
    }

    @Override
    public void sendDatagram(byte[] bytes) {
        send(new Received(bytes, false));
    }

    @Override
    public void sendReliable(byte[] bytes) {
        send(new Received(bytes, true));
    }

    @Override
    public Event poll() {
        while (forClient.isEmpty()) {
            Event event = link.poll();
            if (towardServer || !(event instanceof Received packet)) {
                return event;
            }
            intercepted.accept(packet);
        }
        return forClient.remove();
    }

    @Override
    public void close(String reason) {
        link.close(reason);
    }

    private void send(Received packet) {
        if (towardServer) {
            intercepted.accept(packet);
        } else {
            forward(packet);
        }
    }

    private void forward(Received packet) {
        if (packet.reliable()) {
            link.sendReliable(packet.bytes());
        } else {
            link.sendDatagram(packet.bytes());
        }
    }
}
