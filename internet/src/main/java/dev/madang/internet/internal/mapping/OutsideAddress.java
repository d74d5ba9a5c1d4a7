package dev.madang.internet.internal.mapping;

import java.net.Inet4Address;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/** Judges the address that a router says it has on the internet. */
final class OutsideAddress {
    private OutsideAddress() {}

    /** Returns the address if others can reach it. */
    static InetAddress checked(@Nullable InetAddress address) throws Refusal {
        if (!(address instanceof Inet4Address)) {
            throw missing();
        }
        int first = Byte.toUnsignedInt(address.getAddress()[0]);
        int second = Byte.toUnsignedInt(address.getAddress()[1]);
        int third = Byte.toUnsignedInt(address.getAddress()[2]);
        boolean carrierGrade = first == 100 && second >= 64 && second < 128;
        // DS-Lite gives this range to a router whose IPv4 goes through a tunnel to the carrier's.
        boolean tunnelled = first == 192 && second == 0 && third == 0;
        if (address.isSiteLocalAddress() || carrierGrade || tunnelled) {
            throw Refusal.sharedAddress("its outside address is " + address.getHostAddress());
        }
        if (first == 0 || first >= 224 || address.isLoopbackAddress() || address.isLinkLocalAddress()) {
            throw missing();
        }
        return address;
    }

    static Refusal missing() {
        return new Refusal("the router has no public address (it is offline, or behind another one)");
    }
}
