package dev.madang.examples.tanks;

import static dev.madang.examples.tanks.Stats.BOOST;
import static dev.madang.examples.tanks.Stats.DASHING;
import static dev.madang.examples.tanks.Stats.STUNNED;

import dev.madang.abilities.Ability;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Tag;
import java.util.List;

/** What a tank can do besides driving and firing, and the inputs for it. */
final class Powers {
    /** Which of them a player is asking for. */
    record Buttons(boolean dash, boolean burningShell, boolean shield, boolean stunShell) {
        static final Buttons NONE = new Buttons(false, false, false, false);
    }

    static final Tag DASH_INPUT = Tag.of("Input.Dash");
    static final Tag BURN_INPUT = Tag.of("Input.Burn");
    static final Tag SHIELD_INPUT = Tag.of("Input.Shield");
    static final Tag STUN_INPUT = Tag.of("Input.Stun");

    static final Ability DASH = Ability.named("tank.dash")
            .cooldown(2)
            .blockedBy(STUNNED)
            .owns(DASHING)
            .whileActive(BOOST)
            .steps(steps -> steps.waitSeconds(0.25f))
            .build();

    static final Ability BURNING_SHELL = Ability.named("tank.burningShell")
            .cooldown(5)
            .blockedBy(STUNNED)
            .run(cast -> cast.avatar(Tank.class).fire(Shell.Kind.BURNING, cast.spec(Stats.HIT), cast.spec(Stats.BURN)))
            .build();

    static final Ability SHIELD = Ability.named("tank.raiseShield")
            .cooldown(8)
            .blockedBy(STUNNED)
            .run(cast -> cast.applyToSelf(Stats.SHIELDED))
            .run(cast -> cast.applyToSelf(Stats.CHARGE))
            .build();

    static final Ability STUN_SHELL = Ability.named("tank.stunShell")
            .cooldown(7)
            .blockedBy(STUNNED)
            .run(cast -> cast.avatar(Tank.class).fire(Shell.Kind.STUNNING, cast.spec(Stats.STUN)))
            .build();

    private Powers() {}

    static void equip(AbilitySystem abilities) {
        List.of(DASH, BURNING_SHELL, SHIELD, STUN_SHELL).forEach(abilities::grant);
        abilities.bind(DASH_INPUT, DASH);
        abilities.bind(BURN_INPUT, BURNING_SHELL);
        abilities.bind(SHIELD_INPUT, SHIELD);
        abilities.bind(STUN_INPUT, STUN_SHELL);
    }

    static void press(AbilitySystem abilities, Buttons buttons) {
        abilities.input(DASH_INPUT, buttons.dash);
        abilities.input(BURN_INPUT, buttons.burningShell);
        abilities.input(SHIELD_INPUT, buttons.shield);
        abilities.input(STUN_INPUT, buttons.stunShell);
    }
}
