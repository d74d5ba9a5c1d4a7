package dev.madang.app.internal.launch;

/** What the host-or-join screen can ask for. The match begins after the frame that asks. Main thread only. */
public interface Lobby {
    /** Returns the UDP port to offer to a host. */
    int usualPort();

    /** Returns, in one line, why the last match failed or ended by itself; empty if it did neither. */
    String problem();

    void playAlone();

    /** Hosts on a UDP port, or on any free one given 0; on loopback, unless it is to be reachable from the network. */
    void host(boolean reachable, int port);

    void join(String address);

    void quit();
}
