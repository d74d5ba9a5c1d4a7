package dev.madang.net.transport;

/** From where a host can be joined. */
public enum Reach {
    /** Only other processes on this machine. */
    THIS_COMPUTER,
    /** Machines on the same network, and others if a port has been forwarded by hand. */
    LOCAL_NETWORK,
    /** Those too, and anywhere else through a port that the router maps or through a relay. */
    INTERNET
}
