package dev.madang.abilities;

import static dev.madang.internal.codec.NeededFor.Use.SHARED_PREDICTION;

import dev.madang.abilities.internal.definitions.AbilityData;
import dev.madang.abilities.internal.runtime.Abilities;
import dev.madang.abilities.internal.runtime.AbilityScheduler;
import dev.madang.abilities.internal.runtime.ActivationState;
import dev.madang.abilities.internal.runtime.Triggers;
import dev.madang.abilities.internal.tags.TagQueries;
import dev.madang.internal.codec.NeededFor;
import dev.madang.state.Audience;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.StateMap;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Ref;
import java.util.List;

/**
 * Starts {@code whileTagPresent} abilities anew for each avatar. An actor has it only while such an ability's tag is
 * present and the avatar is, or is about to be, another actor, so no other system pays for a tick.
 */
@Predicted
final class AvatarWatch extends Component {
    /** The avatar that each ability was last tried with, which is empty if there was none. */
    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    final StateMap<Ability, Ref<Actor>> triedWith = new StateMap<>();

    /** Notes that an ability is being tried with the avatar of the moment. */
    static void noteTry(AbilitySystem system, Ability ability) {
        if (system.findAvatar() != system.actor() || system.actor().find(AvatarWatch.class) != null) {
            of(system).triedWith.put(ability, Ref.to(system.findAvatar()));
        }
    }

    /** Call it before another avatar is named. */
    static void expectChange(AbilitySystem system) {
        for (Ability ability : system.abilities()) {
            if (shouldBeRunning(system, ability)) {
                of(system).triedWith.putIfAbsent(ability, Ref.to(system.findAvatar()));
            }
        }
    }

    @Override
    protected void tick() {
        AbilitySystem system = actor().component(AbilitySystem.class);
        if (!AbilityScheduler.of(system).simulates(system)) {
            return;
        }
        for (Ability ability : List.copyOf(triedWith.keySet())) {
            Actor avatar = system.findAvatar();
            if (!shouldBeRunning(system, ability)) {
                triedWith.remove(ability);
            } else if (avatar != null && !Ref.to(avatar).equals(triedWith.get(ability))) {
                triedWith.put(ability, Ref.to(avatar));
                restart(system, ability, avatar);
            }
        }
        if (triedWith.isEmpty()) {
            remove();
        }
    }

    private static void restart(AbilitySystem system, Ability ability, Actor avatar) {
        // Game code may have started it for this avatar already.
        if (Abilities.activations(system).stream()
                .noneMatch(each -> each.ability() == ability
                        && ActivationState.of(each).avatar().refersTo(avatar))) {
            system.cancel(ability);
            Triggers.granted(system, ability);
        }
    }

    private static boolean shouldBeRunning(AbilitySystem system, Ability ability) {
        return TagQueries.anyMatches(AbilityData.of(ability).presentTriggers(), system) && system.isGranted(ability);
    }

    private static AvatarWatch of(AbilitySystem system) {
        AvatarWatch watch = system.actor().find(AvatarWatch.class);
        return watch != null ? watch : system.actor().add(new AvatarWatch());
    }
}
