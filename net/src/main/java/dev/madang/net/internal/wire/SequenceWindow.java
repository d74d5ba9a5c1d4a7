package dev.madang.net.internal.wire;

/** Remembers which of the last 32 numbered datagrams arrived. Numbers start at 1. */
public final class SequenceWindow {
    private long newest;
    private int bits = -1;

    public SequenceWindow() {}

    /** Tells whether a datagram is neither a duplicate nor too old to tell. */
    public boolean isNew(long sequence) {
        long age = newest - sequence;
        return age < 0 || (age < Integer.SIZE && (bits >>> age & 1) == 0);
    }

    public void add(long sequence) {
        if (sequence > newest) {
            bits = sequence - newest < Integer.SIZE ? bits << (int) (sequence - newest) : 0;
            newest = sequence;
        }
        bits |= 1 << (int) (newest - sequence);
    }

    public long newest() {
        return newest;
    }

    /** Bit n stands for the datagram n before the newest. */
    public int bits() {
        return bits;
    }
}
