package dev.madang.world;

/**
 * An actor that a world has one of, in place of a static singleton: a score, a quest log, a wave director. Get it with
 * {@link World#service}, which spawns it on first use. It has no owner.
 *
 * <pre>{@code
 * static final class Score extends Service {
 *     @Replicated
 *     int broken;
 * }
 * }</pre>
 */
public abstract class Service extends Actor {
    /** Creates a service. Only {@link World#service} may spawn one. */
    protected Service() {}
}
