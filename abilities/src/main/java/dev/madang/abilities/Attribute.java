package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.AttributeData;
import dev.madang.abilities.internal.definitions.AttributeData.Bound;
import dev.madang.abilities.internal.definitions.Fingerprint;
import dev.madang.state.Definition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A number that effects change, such as health. Its base value is permanent, and its current value adds the modifiers
 * of lasting effects. Give it to an {@link AbilitySystem} in an {@link AttributeSet}, and read it with {@link
 * AbilitySystem#get}. Immutable: each option returns a new attribute, so keep only the last in a {@code static final}
 * field.
 *
 * <pre>{@code
 * static final Attribute HEALTH =
 *         Attribute.of("tank.health", Tank.FULL_HEALTH).atLeast(0);
 * static final Attribute MAX_SHIELD = Attribute.of("tank.maxShield", 0);
 * static final Attribute SHIELD = Attribute.of("tank.shield", 0).atLeast(0).atMost(MAX_SHIELD);
 * static final Attribute DAMAGE = Attribute.meta("tank.damage", SHIELD, HEALTH);
 * static final Attribute SPEED = Attribute.of("tank.speed", Tank.SPEED);
 * static final AttributeSet ALL = AttributeSet.of("tank.stats", HEALTH, SHIELD, DAMAGE, SPEED);
 * }</pre>
 */
public final class Attribute extends Definition {
    /** Shares out what an effect put into a meta attribute. It runs wherever the target is simulated. */
    public interface Distribution {
        /** Passes on the sum that modifiers put into the meta attribute, with {@link EffectContext#add} or the like. */
        void distribute(EffectContext context, float amount);
    }

    private static final Bound NO_FLOOR = new Bound(-Float.MAX_VALUE, null);
    private static final Bound NO_CEILING = new Bound(Float.MAX_VALUE, null);
    final AttributeData data;
    private final List<Attribute> drained;
    private final Fingerprint fingerprint;

    private Attribute(
            String name,
            float initial,
            Bound min,
            Bound max,
            int options,
            @Nullable Distribution distribution,
            List<Attribute> drained) {
        super(name);
        if (!Float.isFinite(initial) || !(min.constant() <= max.constant())) {
            throw new IllegalArgumentException(
                    name + " needs a finite initial value, and a minimum that is not above its maximum");
        }
        data = new AttributeData(initial, min, max, options, distribution);
        this.drained = drained;
        fingerprint = new Fingerprint().add(initial, min, max, options, distribution != null, drained);
    }

    /**
     * Declares an attribute with no bounds, which every client sees.
     *
     * @param name unique in the game; saves refer to it
     * @param initial the base value that each system starts with
     * @throws IllegalArgumentException if the initial value is not finite
     */
    public static Attribute of(String name, float initial) {
        return new Attribute(name, initial, NO_FLOOR, NO_CEILING, 0, null, List.of());
    }

    /**
     * Declares a meta attribute, such as damage, which keeps no value and takes no options. What an instant or periodic
     * effect adds to it comes off the base values of others: each gives what it has, and the last gives the rest. It is
     * 0 between executions, and is never sent.
     */
    public static Attribute meta(String name, Attribute... drainedInOrder) {
        List<Attribute> drained = List.of(drainedInOrder);
        Distribution drain = (context, amount) -> {
            float left = amount;
            for (int i = 0; i < drained.size() && left > 0; i++) {
                Attribute pool = drained.get(i);
                float held = context.target().has(pool)
                        ? Math.max(0, context.target().base(pool))
                        : 0;
                float taken = i == drained.size() - 1 ? left : Math.min(left, held);
                context.add(pool, -taken);
                left -= taken;
            }
        };
        return new Attribute(name, 0, NO_FLOOR, NO_CEILING, 0, drain, drained);
    }

    /** Declares a meta attribute whose amount the game's code shares out after each execution, as for armour. */
    public static Attribute meta(String name, Distribution distribution) {
        return new Attribute(name, 0, NO_FLOOR, NO_CEILING, 0, distribution, List.of());
    }

    /**
     * Bounds the base and the current value from below.
     *
     * @throws IllegalArgumentException if it is above a constant maximum
     */
    public Attribute atLeast(float minimum) {
        return with(new Bound(minimum, null), data.max(), 0);
    }

    /** Bounds both values from below by another attribute's current value. Where the bounds cross, the minimum wins. */
    public Attribute atLeast(Attribute minimum) {
        return with(new Bound(NO_FLOOR.constant(), minimum), data.max(), 0);
    }

    /**
     * Bounds the base and the current value from above.
     *
     * @throws IllegalArgumentException if it is below a constant minimum
     */
    public Attribute atMost(float maximum) {
        return with(data.min(), new Bound(maximum, null), 0);
    }

    /**
     * Bounds both values from above by another attribute's current value. When that falls below the base value, it cuts
     * the base for good.
     */
    public Attribute atMost(Attribute maximum) {
        return with(data.min(), new Bound(NO_CEILING.constant(), maximum), 0);
    }

    /** Counts every bonus, but of each operation's penalties only the strongest. The weaker ones wait their turn. */
    public Attribute strongestPenaltyOnly() {
        return with(data.min(), data.max(), AttributeData.STRONGEST_PENALTY);
    }

    /** Sends the value to the owner alone. To other clients, the system lacks this attribute. */
    public Attribute ownerOnly() {
        return with(data.min(), data.max(), AttributeData.OWNER_ONLY);
    }

    /** Also tells an {@link AbilityObserver} when the server confirms a value that the client had predicted. */
    public Attribute notifyAlways() {
        return with(data.min(), data.max(), AttributeData.NOTIFY_ALWAYS);
    }

    @Override
    public int fingerprint() {
        return fingerprint.hash();
    }

    @Override
    public List<Definition> members() {
        return fingerprint.members();
    }

    private Attribute with(Bound newMin, Bound newMax, int option) {
        if (data.isMeta()) {
            throw new IllegalStateException(this + " is a meta attribute, which keeps no value and takes no options");
        }
        return new Attribute(toString(), data.initial(), newMin, newMax, data.options() | option, null, drained);
    }
}
