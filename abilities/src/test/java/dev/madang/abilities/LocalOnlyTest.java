package dev.madang.abilities;

import static dev.madang.abilities.Yard.A;
import static dev.madang.abilities.Yard.MANA;
import static dev.madang.abilities.Yard.STATS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.abilities.OwnersAndBodiesTest.Body;
import dev.madang.world.Controller;
import java.util.List;
import org.junit.jupiter.api.Test;

class LocalOnlyTest extends InYard {
    static final Ability ZOOM = counting("zoom").build();
    static final Ability FLASH = counting("flash").instancedPerActivation().build();

    private final Body body = world.spawn(Body.class);
    private final AbilitySystem owner = body.add(new AbilitySystem(STATS));

    private static AbilityBuilder local(String name) {
        return Ability.named(name).policy(Ability.Policy.LOCAL_ONLY);
    }

    private static AbilityBuilder counting(String name) {
        return local(name)
                .steps(steps -> steps.run(each -> each.remember(A, each.recall(A) + 1))
                        .waitTicks(1)
                        .run(each -> each.avatar(Body.class).cues.add(name + " " + each.recall(A))));
    }

    @Test
    void whatWouldChangeStateIsRefusedAtDefinition() {
        for (AbilityBuilder builder : List.of(
                local("x").cost(MANA, 1),
                local("x").cooldown(1),
                local("x").owns(A),
                local("x").blocks(A),
                local("x").cancels(A),
                local("x").whileActive(Duel.HASTE))) {
            assertThatThrownBy(builder::build).hasMessageContaining("\"x\" is local-only");
        }
    }

    @Test
    void itRemembersForAsLongAsItsInstanceLastsAndOutsideTheState() {
        simulation.join(Controller.IDLE).possess(body);
        List.of(ZOOM, FLASH).forEach(owner::grant);
        List.of(ZOOM, FLASH, FLASH).forEach(owner::activate);
        simulation.step(3);
        owner.activate(ZOOM);
        simulation.step(3);
        owner.revoke(ZOOM);
        owner.grant(ZOOM);
        owner.activate(ZOOM);
        simulation.step(3);

        assertThat(body.cues).containsExactly("zoom 1.0", "flash 1.0", "flash 1.0", "zoom 2.0", "zoom 1.0");
        assertThat(owner.memory).isEmpty();
    }
}
