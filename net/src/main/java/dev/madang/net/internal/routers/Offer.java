package dev.madang.net.internal.routers;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.UUID;

/**
 * What the two ends of a relayed connection tell each other, encrypted, so that they can find a direct path.
 *
 * @param token marks their probes; the client chooses it
 * @param allocation the sender's
 */
public record Offer(UUID token, Allocation allocation) {
    private static final int IP_BYTES = 16;
    public static final int BYTES = 2 * Long.BYTES + 2 * (IP_BYTES + Short.BYTES);

    public byte[] encode() {
        byte[] bytes = new byte[BYTES];
        ByteBuffer out = ByteBuffer.wrap(bytes);
        out.putLong(token.getMostSignificantBits()).putLong(token.getLeastSignificantBits());
        write(out, allocation.relayed());
        write(out, allocation.reflexive());
        return bytes;
    }

    /** Takes {@link #BYTES} bytes, of which any are well formed. */
    public static Offer decode(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        return new Offer(new UUID(in.getLong(), in.getLong()), new Allocation(read(in), read(in)));
    }

    /** An IPv4 address goes as the IPv6 address that stands for it, which the JDK turns back. */
    private static void write(ByteBuffer out, InetSocketAddress address) {
        if (address.getAddress() instanceof Inet4Address) {
            out.putLong(0).putInt(0xFFFF);
        }
        out.put(address.getAddress().getAddress()).putChar((char) address.getPort());
    }

    private static InetSocketAddress read(ByteBuffer in) {
        byte[] ip = new byte[IP_BYTES];
        in.get(ip);
        try {
            return new InetSocketAddress(InetAddress.getByAddress(ip), in.getChar());
        } catch (UnknownHostException e) {
            throw new AssertionError("An IPv6 address has 16 bytes", e);
        }
    }
}
