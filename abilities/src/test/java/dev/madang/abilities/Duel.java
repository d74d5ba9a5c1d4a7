package dev.madang.abilities;

import static dev.madang.abilities.Yard.A;
import static dev.madang.abilities.Yard.CUE;
import static dev.madang.abilities.Yard.DAMAGE;
import static dev.madang.abilities.Yard.MANA;
import static dev.madang.abilities.Yard.SPEED;
import static dev.madang.abilities.Yard.STATS;
import static dev.madang.abilities.Yard.VALUE;

import dev.madang.math.Vec3;
import dev.madang.state.ClientLocal;
import dev.madang.state.Definition;
import dev.madang.state.Predicted;
import dev.madang.state.PredictedByAll;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Mages who walk and cast whichever ability their input names. */
class Duel extends GameRules<Player> {
    static final Tag STUNNED = Tag.of("State.Stunned");
    static final Tag DASHING = Tag.of("State.Dashing");
    static final Tag SPARK = Tag.of("GameplayCue.Spark");
    static final Attribute GOLD = Attribute.of("gold", 0).ownerOnly();
    static final Attribute AMMO = Attribute.of("ammo", 10).notifyAlways();
    static final AttributeSet PURSE = AttributeSet.of("purse", GOLD, AMMO);

    static final Effect SLOW =
            Effect.lasting("slow", 5).tagged(A).multiply(SPEED, 0.5f).cue(CUE).build();
    static final Effect POISON = Effect.lasting("poison", 1)
            .every(0.25f)
            .execute(c -> c.add(DAMAGE, 5))
            .cue(SPARK)
            .build();
    static final Effect HASTE = Effect.infinite("haste").multiply(VALUE, 1.1f).build();
    static final Effect STUN =
            Effect.lasting("duel.stun", 2).grants(STUNNED).cancelsAbilities().build();

    static final Effect GREED = Effect.lasting("greed", 5)
            .modify(VALUE, Operation.ADD, Magnitude.source(GOLD))
            .build();

    enum Spell {
        NONE(Ability.named("none")),
        BOLT(Ability.named("bolt").cooldown(0.5f).repeatsWhileHeld()),
        SLOW(Ability.named("castSlow").run(cast -> cast.applyToSelf(Duel.SLOW))),
        CLEANSE(Ability.named("cleanse").run(cast -> cast.owner().remove(EffectQuery.tagged(A)))),
        POISON(Ability.named("castPoison").run(cast -> cast.applyToSelf(Duel.POISON))),
        HASTE(Ability.named("castHaste").run(cast -> cast.applyToSelf(Duel.HASTE))),
        SHOOT(Ability.named("shoot").cost(AMMO, 1).run(cast -> {
            cast.owner().executeCue(SPARK, 1);
            cast.world().spawn(Missile.class);
        })),
        COMBO(Ability.named("combo")
                .steps(steps -> steps.waitTicks(10).run(cast -> cast.owner().activate(Spell.SHOOT.ability)))),
        DASH(Ability.named("dash")
                .cost(MANA, 20)
                .cooldown(5)
                .blockedBy(STUNNED)
                .owns(DASHING)
                .whileActive(
                        Effect.infinite("dashing").multiply(SPEED, 4).cue(CUE).build())
                .steps(steps -> steps.waitSeconds(1))),
        STUN(Ability.named("castStun")
                .steps(Tasks.targets(Targeting.instant().within(10)))
                .run(cast -> cast.applyToTargets(Duel.STUN))),
        BRIBE(Ability.named("bribe")
                .cost(GOLD, 5)
                .owns(DASHING)
                .steps(steps -> steps.waitSeconds(1).run(cast -> cast.owner().get(GOLD)))),
        SECRET(noted("secret", Ability.Policy.SERVER_ONLY)),
        INITIATED(noted("initiated", Ability.Policy.SERVER_INITIATED)),
        LOCAL(noted("local", Ability.Policy.LOCAL_ONLY));

        @SuppressWarnings("ImmutableEnumChecker") // It is immutable.
        final Ability ability;

        Spell(AbilityBuilder builder) {
            ability = builder.build();
        }

        private static AbilityBuilder noted(String name, Ability.Policy policy) {
            return Ability.named(name)
                    .policy(policy)
                    .steps(steps -> steps.run(
                                    cast -> cast.avatar(Mage.class).notes.add("began"))
                            .waitSeconds(1)
                            .run(cast -> cast.avatar(Mage.class).notes.add("finished")));
        }

        Tag input() {
            return Tag.of("Input." + name());
        }
    }

    /** Makes the spells and their inputs known. */
    static final Definition SPELLS = new Definition("spells") {
        @Override
        public List<Definition> members() {
            return Stream.of(Spell.values())
                    .flatMap(spell -> Stream.of(spell.ability, spell.input()))
                    .toList();
        }
    };

    record Keys(Spell spell, boolean walk, Targets aim) {}

    @Override
    protected void onJoin(Player player) {
        player.possess(world().spawn(Mage.class));
    }

    @Predicted
    static final class Missile extends Actor {}

    @ClientLocal
    static final class Spark extends Actor {}

    /** Has all clients predict its mages. */
    static final class Shared extends Duel {
        @Override
        protected void onJoin(Player player) {
            player.possess(world().spawn(SharedMage.class));
        }
    }

    @PredictedByAll
    static final class SharedMage extends Mage {}

    static class Mage extends Pawn<Keys> implements AbilityListener, AbilityObserver {
        final AbilitySystem abilities = add(new AbilitySystem(STATS, PURSE));
        final transient List<String> notes = new ArrayList<>();

        final transient List<String> tagsSeen = new ArrayList<>();

        @Replicated
        int casts;

        @Override
        protected void beginPlay() {
            for (Spell spell : Spell.values()) {
                abilities.grant(spell.ability);
                abilities.bind(spell.input(), spell.ability);
            }
        }

        @Override
        protected void control(Keys keys) {
            abilities.aim(keys.aim);
            for (Spell spell : Spell.values()) {
                abilities.input(spell.input(), spell == keys.spell && spell != Spell.NONE);
            }
            if (keys.walk) {
                transform().translate(new Vec3(abilities.get(SPEED) / 100 * deltaTime(), 0, 0));
            }
        }

        @Override
        public void onAbilityActivated(Ability ability) {
            casts++;
        }

        @Override
        public void onCue(Cue cue) {
            notes.add(cue.kind().toString());
            if (cue.kind() == Cue.Kind.EXECUTED) {
                world().spawn(Spark.class);
            }
        }

        @Override
        public void onTagSeen(Tag tag, int oldCount, int newCount) {
            if (DASHING.is(tag)) {
                tagsSeen.add(tag.text() + " " + oldCount + " " + newCount);
            }
        }

        @Override
        public void onAttributeSeen(Attribute attribute, float oldValue, float newValue) {
            if (attribute == AMMO || attribute == MANA) {
                notes.add(attribute + " " + oldValue + " " + newValue);
            }
        }
    }
}
