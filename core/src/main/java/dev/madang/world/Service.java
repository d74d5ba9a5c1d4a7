package dev.madang.world;

/**
 * An actor that a world has one of, in place of a static singleton: a score, a quest log, a wave director. Get it with
 * {@link World#service}, which spawns it on first use. It has no owner.
 */
public abstract class Service extends Actor {
    protected Service() {}
}
