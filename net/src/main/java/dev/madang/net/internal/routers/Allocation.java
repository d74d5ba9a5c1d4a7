package dev.madang.net.internal.routers;

import dev.madang.net.ConnectionError;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;

/**
 * A socket's place on a TURN server.
 *
 * @param relayed where others on that server reach it
 * @param reflexive where that server sees it, which is its router's outside address
 */
public record Allocation(InetSocketAddress relayed, InetSocketAddress reflexive) {
    /** Stands for this machine's end of a relayed packet. It is in 100::/64, which is never routed (RFC 6666). */
    public static final InetSocketAddress VIA_RELAY =
            new InetSocketAddress(NetUtil.createInetAddressFromIpAddressString("100::ffff:0:0:1"), 1);

    /** Hears of each allocation that is made, and of each attempt or allocation that fails. Network thread only. */
    public interface Observer {
        void onAllocated(Allocation allocation);

        void onFailed(ConnectionError error);
    }
}
