package dev.madang.net.internal.wire;

/** Bytes from the other end that no well-behaved peer would send. */
public final class MalformedPacket extends RuntimeException {
    public MalformedPacket(String problem) {
        super(problem);
    }
}
