package dev.madang.net.internal.wire;

/**
 * What both ends agree on.
 *
 * <p>The network counts <em>frames</em>, one for each step of the server. Unlike the world's tick, the frame goes on
 * through a pause and never goes back.
 */
public final class Protocol {
    public static final int VERSION = 3;

    /** How many frames old a baseline may be, and a datagram that is still read. */
    public static final int WINDOW = 64;

    /** The most inputs in one packet. */
    public static final int MAX_INPUTS = 128;

    /** The most pawns whose inputs a client keeps. */
    public static final int MAX_SHARED_PAWNS = 4096;

    /** The reason that a server gives when it comes to its end. */
    public static final String SERVER_STOPPED = "the server has stopped";

    public static final String SERVER_FAILED = "the server has crashed";
    public static final String MATCH_ENDED = "the match has ended";

    public static final String PLAYER_QUIT = "the player quit";

    private Protocol() {}

    /** Returns the most frames that a client runs ahead of the last snapshot that it got. */
    public static int maxLead(int tickRate, double timeScale) {
        return Math.max((int) (tickRate * Math.max(2, timeScale)), 16);
    }
}
