package dev.madang.internet.internal.mapping;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;

/** One protocol's way to have one UDP port forwarded. */
interface Mapper {
    /** What is asked for, and so how long a mapping outlives a crash. */
    Duration LEASE = Duration.ofMinutes(10);

    record Lease(InetSocketAddress outside, Duration time) {}

    String protocol();

    /** Makes the mapping or renews it, on another outside port if the wanted one is taken. */
    Lease map(int wantedPort, Deadline deadline) throws IOException;

    /** Removes what {@link #map} has made, or may have made before it failed. */
    void remove(Deadline deadline) throws IOException;
}
