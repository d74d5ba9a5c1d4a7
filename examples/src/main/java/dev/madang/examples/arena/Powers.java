package dev.madang.examples.arena;

import static dev.madang.examples.arena.Stats.DISABLED;
import static dev.madang.examples.arena.Stats.MANA;
import static dev.madang.examples.arena.Stats.MANNING;

import dev.madang.abilities.Ability;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Activation;
import dev.madang.abilities.Tag;
import dev.madang.physics.Hit;
import java.util.List;

/** What a hero can do besides running and jumping. All of it is predicted. */
final class Powers {
    static final float RIFLE_RANGE = 80;
    static final float STUN_RADIUS = 6;

    static final Tag FIRE_INPUT = Tag.of("Input.Hero.Fire");
    static final Tag FIREBALL_INPUT = Tag.of("Input.Hero.Fireball");
    static final Tag STUN_INPUT = Tag.of("Input.Hero.Stun");
    static final Tag SHIELD_INPUT = Tag.of("Input.Hero.Shield");
    static final Tag DASH_INPUT = Tag.of("Input.Hero.Dash");

    static final Ability RIFLE = Ability.named("arena.rifle")
            .cooldown(0.35f)
            .blockedBy(DISABLED, MANNING)
            .repeatsWhileHeld()
            .run(Powers::shoot)
            .build();

    static final Ability FIREBALL = Ability.named("arena.fireball")
            .cost(MANA, 25)
            .cooldown(3)
            .blockedBy(DISABLED, MANNING)
            .run(cast -> cast.avatar(Hero.class).animator.setTrigger(HeroClips.CAST))
            .steps(steps -> steps.waitSeconds(0.18f))
            .run(cast -> {
                Hero hero = cast.avatar(Hero.class);
                Fireball.launch(hero, hero.eye(), hero.aim(), cast.spec(Stats.BLAST), cast.spec(Stats.BURN));
            })
            .build();

    static final Ability STUN = Ability.named("arena.stomp")
            .cost(MANA, 35)
            .cooldown(9)
            .blockedBy(DISABLED, MANNING)
            .run(Powers::stomp)
            .build();

    static final Ability SHIELD = Ability.named("arena.raiseShield")
            .cost(MANA, 30)
            .cooldown(10)
            .blockedBy(DISABLED)
            .run(cast -> cast.applyToSelf(Stats.SHIELDED))
            .run(cast -> cast.applyToSelf(Stats.CHARGE))
            .build();

    static final Ability DASH = Ability.named("arena.dash")
            .cooldown(2.5f)
            .blockedBy(DISABLED, MANNING)
            .owns(Stats.DASHING)
            .whileActive(Stats.BOOST)
            .run(cast -> cast.avatar(Hero.class).show(Flare.Kind.DASH))
            .steps(steps -> steps.waitSeconds(0.25f))
            .build();

    private Powers() {}

    static void equip(AbilitySystem abilities) {
        List.of(RIFLE, FIREBALL, STUN, SHIELD, DASH).forEach(abilities::grant);
        abilities.bind(FIRE_INPUT, RIFLE);
        abilities.bind(FIREBALL_INPUT, FIREBALL);
        abilities.bind(STUN_INPUT, STUN);
        abilities.bind(SHIELD_INPUT, SHIELD);
        abilities.bind(DASH_INPUT, DASH);
    }

    static void press(AbilitySystem abilities, Orders.Buttons buttons) {
        abilities.input(FIRE_INPUT, buttons.fire());
        abilities.input(FIREBALL_INPUT, buttons.fireball());
        abilities.input(STUN_INPUT, buttons.stun());
        abilities.input(SHIELD_INPUT, buttons.shield());
        abilities.input(DASH_INPUT, buttons.dash());
    }

    /** The server looks for the hit among the heroes as the shooter saw them. */
    private static void shoot(Activation cast) {
        Hero hero = cast.avatar(Hero.class);
        hero.animator.setTrigger(HeroClips.SHOOT);
        hero.show(Flare.Kind.SHOT);
        Hit hit = new Hit();
        if (hero.world().asSeenBy(hero.player(), () -> hero.trace(hit))) {
            if (hit.actor() instanceof Hero target) {
                target.takeHit(hero.player(), List.of(cast.spec(Stats.BULLET)));
            } else if (hit.actor() instanceof Crate crate) {
                crate.body.addImpulse(hero.aim().times(40), hit.point());
            }
        }
    }

    private static void stomp(Activation cast) {
        Hero hero = cast.avatar(Hero.class);
        hero.animator.setTrigger(HeroClips.CAST);
        hero.show(Flare.Kind.STOMP);
        hero.world()
                .asSeenBy(hero.player(), () -> Hero.exposedTo(hero.world(), hero.chest(), STUN_RADIUS))
                .forEach(target -> target.takeHit(hero.player(), List.of(cast.spec(Stats.STUN))));
    }
}
