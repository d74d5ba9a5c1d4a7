package dev.madang.net.internal.quic;

import org.junit.jupiter.api.Test;

/** In a network namespace, since a wildcard server would otherwise be open to the real network. */
class ManyAddressesTest extends Fixture {
    @Test
    void withLinuxSockets() throws Exception {
        Namespace.run(ManyAddresses.class, home, "-Dio.netty.transport.noNative=false");
    }

    @Test
    void withTheSocketsOfOtherSystems() throws Exception {
        Namespace.run(ManyAddresses.class, home, "-Dio.netty.transport.noNative=true");
    }
}
