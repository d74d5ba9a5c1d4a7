package dev.madang.world;

/**
 * The tick at which something is due, such as the end of a cooldown. Get one from {@link World#timer}, keep it in a
 * field, and ask whether it is over. It never counts down, so it costs nothing while it runs. Immutable.
 *
 * <pre>{@code
 * if (nextRockfall.isOver(world())) {
 *     nextRockfall = world().timer(10);
 *     dropBoulder();
 * }
 * }</pre>
 *
 * @param endTick the first {@link World#tick} in which it is over
 */
public record Timer(long endTick) {
    /** A timer that has always been over. */
    public static final Timer OVER = new Timer(0);

    /** Returns a timer that is over from a {@link World#tick} on, for code that counts in ticks. */
    public static Timer endingAt(long tick) {
        return tick == 0 ? OVER : new Timer(tick);
    }

    /** Tells whether the world has reached the end tick. It stays true from then on, unless the world is rewound. */
    public boolean isOver(World world) {
        return world.tick() >= endTick;
    }

    /** Returns the seconds until it is over, or 0. */
    public float secondsLeft(World world) {
        return Math.max(0, endTick - world.tick()) * world.deltaTime();
    }
}
