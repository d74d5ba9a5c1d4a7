package dev.madang.abilities;

import dev.madang.world.Steps;
import java.util.function.Consumer;

/**
 * Waits for the steps of an ability. Give one to {@code Steps.then}, or make it a lane of {@code race}. Delays,
 * conditions and loops are ordinary {@link Steps}. For example, {@code steps(Tasks.inputRelease())} keeps an ability
 * running while its button is held.
 */
public final class Tasks {
    private Tasks() {}

    /** Waits until no input that is bound to the ability is down. */
    public static Consumer<Steps<Activation>> inputRelease() {
        return steps -> steps.waitUntil(activation -> !activation.isInputDown());
    }

    /** Waits for the next press of an input. */
    public static Consumer<Steps<Activation>> inputPress(Tag input) {
        return steps -> steps.run(activation -> activation.presses.remove(input))
                .waitUntil(activation -> activation.presses.remove(input));
    }

    /** Waits for the next event with a tag or a descendant of it. {@link Activation#event} then returns that. */
    public static Consumer<Steps<Activation>> event(Tag tag) {
        return steps -> steps.run(activation ->
                        activation.inbox.removeIf(event -> event.tag().is(tag)))
                .waitUntil(activation -> activation.takeEvent(tag));
    }

    /** Waits until the owner's tags match, which they may already. */
    public static Consumer<Steps<Activation>> tags(TagQuery query) {
        return steps -> steps.waitUntil(activation -> query.matches(activation.owner()));
    }

    /**
     * Waits for targets, which {@link Activation#targets} then returns. If they are refused, the ability is cancelled, so
     * commit after this to charge nothing for that.
     */
    public static Consumer<Steps<Activation>> targets(Targeting targeting) {
        return steps -> {
            if (targeting.waits) {
                Tag input = targeting.confirmInput;
                steps.run(activation -> {
                            activation.confirmed = false;
                            activation.presses.remove(input);
                        })
                        .waitUntil(activation -> activation.confirmed || activation.presses.remove(input));
            }
            steps.run(activation -> activation.chooseTargets(targeting));
        };
    }
}
