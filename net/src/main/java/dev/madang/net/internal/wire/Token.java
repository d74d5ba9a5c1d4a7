package dev.madang.net.internal.wire;

/** Sixteen bytes that nobody can guess: a challenge, or what a client whose connection was lost claims its session with. */
public record Token(long high, long low) {
    public static final Token NONE = new Token(0, 0);

    /** Takes the same time wherever the two differ. */
    public boolean matches(Token other) {
        return ((high ^ other.high) | (low ^ other.low)) == 0 && (high | low) != 0;
    }

    void write(BitWriter out) {
        out.writeBits(high, Long.SIZE);
        out.writeBits(low, Long.SIZE);
    }

    static Token read(BitReader in) {
        return new Token(in.readBits(Long.SIZE), in.readBits(Long.SIZE));
    }

    @Override
    public String toString() {
        return "Token";
    }
}
