package dev.madang.abilities;

import dev.madang.state.Definition;
import dev.madang.world.Sequence;
import dev.madang.world.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Something that an actor can do, with its cost, cooldown and steps. Keep it in a {@code static final} field, and give it
 * to {@link AbilitySystem#grant}. Immutable.
 */
public final class Ability extends Definition {
    /** Where an ability starts and runs. */
    public enum Policy {
        /** On the server, and at once on the owner's client. This is the default. */
        PREDICTED,
        /** It starts on the server, and the owner's client predicts the rest once it has heard. */
        SERVER_INITIATED,
        /** Its steps run on the server alone. */
        SERVER_ONLY,
        /**
         * Its steps run only where the owning person plays, after the tick and outside the simulation, as for a camera
         * zoom. It changes no state, so it has no cost, cooldown or owned tags, and blocks and cancels nothing.
         */
        LOCAL_ONLY
    }

    /** The tags that one party must and must not hold. */
    record Gate(List<TagQuery> required, List<Tag> blocked) {
        static Gate open() {
            return new Gate(new ArrayList<>(), new ArrayList<>());
        }

        Gate frozen() {
            return new Gate(List.copyOf(required), List.copyOf(blocked));
        }

        Verdict check(Tagged holder) {
            if (!TagGroup.allMatch(required, holder)) {
                return Verdict.MISSING_TAG;
            }
            return TagGroup.anyMatches(blocked, holder) ? Verdict.BLOCKED_BY_TAG : Verdict.OK;
        }
    }

    final Policy policy;
    final boolean perActivation;
    final boolean commitsItself;
    final boolean repeatsWhileHeld;
    final TagSet tags;
    final List<Tag> ownedTags;
    final List<Tag> blocks;
    final List<Tag> cancels;
    final Gate ownerGate;
    final Gate sourceGate;
    final Gate targetGate;
    final Predicate<AbilitySystem> condition;
    final @Nullable Effect cost;
    final @Nullable Effect cooldown;
    final @Nullable Effect whileActive;
    final List<Tag> eventTriggers;
    final List<Tag> addedTriggers;
    final List<Tag> presentTriggers;
    final Consumer<Activation> onEnd;
    final Sequence<Activation> sequence;
    private final Recipe recipe;

    Ability(AbilityBuilder builder) {
        super(builder.name);
        policy = builder.policy;
        perActivation = builder.perActivation;
        commitsItself = builder.commitsItself;
        repeatsWhileHeld = builder.repeatsWhileHeld;
        tags = TagSet.of(builder.tags);
        ownedTags = List.copyOf(builder.ownedTags);
        blocks = List.copyOf(builder.blocks);
        cancels = List.copyOf(builder.cancels);
        ownerGate = builder.ownerGate.frozen();
        sourceGate = builder.sourceGate.frozen();
        targetGate = builder.targetGate.frozen();
        condition = builder.condition;
        cost = builder.cost;
        cooldown = builder.cooldown;
        whileActive = builder.whileActive;
        eventTriggers = List.copyOf(builder.eventTriggers);
        addedTriggers = List.copyOf(builder.addedTriggers);
        presentTriggers = List.copyOf(builder.presentTriggers);
        onEnd = builder.onEnd;
        Consumer<Steps<Activation>> body = builder.steps;
        sequence = Sequence.of(
                builder.name + ".steps",
                Activation.class,
                steps -> steps.race(
                        Ability::cancelWithoutAvatar, lane -> lane.then(body).run(Activation::end)));
        recipe = new Recipe().note(builder.recipe.fingerprint(), builder.recipe.members(), sequence);
    }

    /** Starts to describe an ability. Its name is unique in the game. */
    public static AbilityBuilder named(String name) {
        return new AbilityBuilder(name);
    }

    @Override
    public int fingerprint() {
        return recipe.fingerprint();
    }

    @Override
    public List<Definition> members() {
        return recipe.members();
    }

    /** An owner that is its own avatar takes its abilities with it, so that lane can sleep. */
    private static void cancelWithoutAvatar(Steps<Activation> lane) {
        lane.branch(
                Activation::hasSeparateAvatar,
                apart -> apart.waitUntil(Activation::hasLostAvatar).run(Activation::cancel),
                same -> same.waitTicks(Integer.MAX_VALUE));
    }
}
