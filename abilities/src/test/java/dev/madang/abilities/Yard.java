package dev.madang.abilities;

import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import java.util.ArrayList;
import java.util.List;

/** A world with one tick a second, so that seconds in a test read as ticks, and what its tests share. */
final class Yard extends GameRules<Player> {
    static final Tag A = Tag.of("A");
    static final Tag AB = Tag.of("A.B");
    static final Tag AC = Tag.of("A.C");
    static final Tag B = Tag.of("B");
    static final Tag KEY = Tag.of("Input.Key");
    static final Tag CUE = Tag.of("GameplayCue.Glow");

    static final Attribute VALUE = Attribute.of("value", 100);
    static final Attribute POWER = Attribute.of("power", 10);
    static final Attribute SPEED = Attribute.of("speed", 100).strongestPenaltyOnly();
    static final Attribute MAX_HEALTH = Attribute.of("maxHealth", 100);
    static final Attribute HEALTH = Attribute.of("health", 100).atLeast(0).atMost(MAX_HEALTH);
    static final Attribute SHIELD = Attribute.of("shield", 0).atLeast(0);
    static final Attribute MANA = Attribute.of("mana", 100).atLeast(0);
    static final Attribute DAMAGE = Attribute.meta("damage", SHIELD, HEALTH);
    static final AttributeSet STATS = AttributeSet.of("stats", VALUE, POWER, SPEED, HEALTH, SHIELD, MANA, DAMAGE);

    @Override
    protected int tickRate() {
        return 1;
    }

    /** Writes down what it hears. */
    static final class Dummy extends Actor implements AbilityListener {
        final AbilitySystem abilities = add(new AbilitySystem(STATS));
        final transient List<String> heard = new ArrayList<>();

        @Override
        public void onAttributeChanged(AttributeChange change) {
            heard.add(change.attribute() + " " + change.oldValue() + " " + change.newValue() + " "
                    + (change.cause() == null ? "-" : change.cause().effect()));
        }

        @Override
        public void onTagChanged(Tag tag, boolean held) {
            heard.add((held ? "new " : "removed ") + tag + " at " + abilities.count(tag));
        }

        @Override
        public void onTagCountChanged(Tag tag, int oldCount, int newCount) {
            heard.add("count " + tag + " " + newCount);
        }

        @Override
        public void onImmune(EffectSpec spec) {
            heard.add("immune " + spec.effect());
        }

        @Override
        public void onAbilityRefused(Ability ability, Verdict reason) {
            heard.add("refused " + ability + " " + reason);
        }

        @Override
        public void onAbilityEnded(Ability ability, boolean cancelled) {
            heard.add((cancelled ? "cancelled " : "ended ") + ability);
        }
    }
}
