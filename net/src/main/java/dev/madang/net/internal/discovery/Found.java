package dev.madang.net.internal.discovery;

/**
 * A game on this machine's network. Any machine there can claim any name.
 *
 * @param joinAddress {@code madang://IP:PORT/#KEY}, with the address that the answer came from
 */
public record Found(String name, int players, int maxPlayers, String joinAddress) {
    /** Leaves out the address, which holds the key. */
    @Override
    public String toString() {
        return name + " (" + players + "/" + maxPlayers + ")";
    }
}
