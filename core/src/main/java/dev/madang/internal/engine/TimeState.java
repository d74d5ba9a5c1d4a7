package dev.madang.internal.engine;

/** Where a world's time stands, and how it moves. Clients are told this much of the world's own state. */
public record TimeState(long tick, boolean paused, float timeScale) {
    public static final float SLOWEST = 0.05f;
    public static final float FASTEST = 20;
}
