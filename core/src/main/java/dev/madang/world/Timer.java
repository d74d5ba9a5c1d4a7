package dev.madang.world;

/** The tick at which something is due. It never counts down, so it costs nothing while it runs. Immutable. */
public record Timer(long endTick) {
    /** A timer that has always been over. */
    public static final Timer OVER = new Timer(0);

    public static Timer endingAt(long tick) {
        return tick == 0 ? OVER : new Timer(tick);
    }

    public boolean isOver(World world) {
        return world.tick() >= endTick;
    }

    /** Returns the seconds until it is over, or 0. */
    public float secondsLeft(World world) {
        return Math.max(0, endTick - world.tick()) * world.deltaTime();
    }
}
