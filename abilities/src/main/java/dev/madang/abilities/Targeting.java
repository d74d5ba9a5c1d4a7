package dev.madang.abilities;

import dev.madang.math.Vec3;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How an ability gets its targets, for {@link Tasks#targets}. A client's choice reaches the server in its input, and both
 * check it by these rules; the server sees actors that have a {@code Trail} where that client saw them. Immutable.
 */
public final class Targeting {
    final boolean waits;
    final @Nullable Tag confirmInput;
    final Function<Activation, Targets> finder;
    private final BiPredicate<Activation, Targets> rules;

    private Targeting(
            boolean waits,
            @Nullable Tag confirmInput,
            Function<Activation, Targets> finder,
            BiPredicate<Activation, Targets> rules) {
        this.waits = waits;
        this.confirmInput = confirmInput;
        this.finder = finder;
        this.rules = rules;
    }

    /** Takes what {@link AbilitySystem#aim} last said, at once. */
    public static Targeting instant() {
        return start(false, null);
    }

    /** Takes it when an input is next pressed, or on {@link AbilitySystem#confirmTargets}. */
    public static Targeting confirmedBy(Tag input) {
        return start(true, input);
    }

    /** Takes it on {@link AbilitySystem#confirmTargets}. */
    public static Targeting confirmedByCode() {
        return start(true, null);
    }

    /** Finds the targets with code, such as a ray or an overlap, in place of taking the aim as it is. */
    public Targeting finding(Function<Activation, Targets> search) {
        return new Targeting(waits, confirmInput, search, rules);
    }

    /**
     * Refuses a point or an actor that is more than some metres from the avatar. Without this there is no range, so a
     * client may aim anywhere.
     */
    public Targeting within(float metres) {
        return where((activation, targets) -> {
            Vec3 from = activation.avatar().transform().worldPosition();
            return targets.points().stream().allMatch(point -> point.distanceTo(from) <= metres)
                    && activation.resolve(targets).stream()
                            .allMatch(actor -> actor.transform().worldPosition().distanceTo(from) <= metres);
        });
    }

    /** Refuses a choice of fewer actors than {@code least}, or of more than {@code most}. */
    public Targeting actors(int least, int most) {
        return where((activation, targets) ->
                targets.actors().size() >= least && targets.actors().size() <= most);
    }

    /** Refuses an actor that has no ability system, or whose tags do not match. */
    public Targeting matching(TagQuery query) {
        return where((activation, targets) -> activation.resolve(targets).stream()
                .map(AbilitySystem::find)
                .allMatch(system -> system != null && query.matches(system)));
    }

    /** Refuses what code does not accept, such as a target behind a wall. */
    public Targeting where(BiPredicate<Activation, Targets> rule) {
        return new Targeting(waits, confirmInput, finder, rules.and(rule));
    }

    /** Returns the targets, or null if they are refused. */
    @Nullable
    Targets choose(Activation activation) {
        Targets targets = finder.apply(activation);
        return rules.test(activation, targets) ? targets : null;
    }

    private static Targeting start(boolean waits, @Nullable Tag input) {
        return new Targeting(waits, input, activation -> activation.owner().aim(), Targeting::isWellFormed);
    }

    /** Whatever the rules, a point is finite, and each actor is alive and named once. */
    private static boolean isWellFormed(Activation activation, Targets targets) {
        return targets.points().stream().allMatch(point -> Float.isFinite(point.length()))
                && activation.resolve(targets).stream().distinct().count()
                        == targets.actors().size();
    }
}
