package dev.madang.examples.arena;

import static dev.madang.state.Audience.OWNER;
import static dev.madang.state.Route.CLIENT;
import static dev.madang.state.Route.SERVER;

import dev.madang.abilities.AbilityListener;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.AttributeChange;
import dev.madang.abilities.EffectQuery;
import dev.madang.abilities.EffectSpec;
import dev.madang.math.Vec3;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Timer;
import java.util.List;

/** A player. The attributes and abilities are here, and not on the hero, so that they outlive it. */
final class Warrior extends Player implements AbilityListener {
    record Say(String text) {}

    /** Tells an attacker what it did. */
    record Struck(Vec3 place, int damage) {}

    static final int MAX_CHAT_LENGTH = 120;
    static final float RESPAWN_SECONDS = 6;

    final AbilitySystem abilities = add(new AbilitySystem(Stats.ALL));

    @Replicated
    Team team = Team.TIGERS;

    @Replicated
    int kills;

    @Replicated
    int deaths;

    @Replicated(to = OWNER)
    Ref<Warrior> attacker = Ref.empty();

    @Replicated(to = OWNER)
    Timer respawn = Timer.OVER;

    boolean enlisted;
    private Timer chatPause = Timer.OVER;

    int level() {
        return Math.round(abilities.get(Stats.LEVEL));
    }

    boolean isDown() {
        return abilities.has(Stats.DOWN);
    }

    void enlist(Team side) {
        team = side;
        enlisted = true;
        Powers.equip(abilities);
        List.of(Stats.VIGOUR, Stats.HEALING, Stats.MEDITATION).forEach(abilities::apply);
    }

    void beginRound() {
        kills = 0;
        deaths = 0;
        abilities.setBase(Stats.GOLD, 0);
        abilities.removeTag(Stats.MANNING);
    }

    void revive() {
        attacker = Ref.empty();
        abilities.remove(EffectQuery.granting(Stats.DOWN));
        abilities.apply(Stats.SPAWN_GUARD);
        abilities.setBase(Stats.HEALTH, abilities.get(Stats.MAX_HEALTH));
    }

    /** Applies what an enemy's weapon does. Server only, since a client sees its targets a little in the past. */
    void takeHit(Warrior from, Iterable<EffectSpec> payload) {
        if (hasAuthority() && from.team != team && !isDown() && !world().rules(Round.class).over) {
            attacker = Ref.to(from);
            abilities.apply(Stats.WOUNDED);
            payload.forEach(abilities::apply);
        }
    }

    @Override
    protected void tick() {
        if (!isDown() && abilities.get(Stats.HEALTH) == 0) {
            fall();
        } else if (isDown() && respawn.isOver(world())) {
            if (pawn() instanceof Hero fallen) {
                fallen.despawn();
            }
            world().rules(Round.class).deploy(this);
        }
    }

    @Override
    public void onAttributeChanged(AttributeChange change) {
        float lost = change.oldValue() - change.newValue();
        EffectSpec cause = change.cause();
        if (change.attribute() == Stats.GOLD) {
            abilities.setBase(Stats.LEVEL, 1 + (int) (change.newValue() / Stats.GOLD_PER_LEVEL));
        } else if (lost > 0 && cause != null && cause.source().get(world()) instanceof Warrior from && from != this) {
            hurtBy(from, lost);
        }
    }

    @Rpc(SERVER)
    void on(Say say) {
        String text = say.text()
                .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]", " ")
                .strip();
        if (!text.isEmpty() && text.length() <= MAX_CHAT_LENGTH && chatPause.isOver(world())) {
            chatPause = world().timer(0.5f);
            world().rules(Round.class).send(new Round.Announce(Notice.Kind.CHAT, team, name(), text));
        }
    }

    @Rpc(CLIENT)
    void on(Struck struck) {
        Flare.show(world(), Flare.Kind.DAMAGE, struck.place()).amount = struck.damage();
    }

    private void fall() {
        deaths++;
        respawn = world().timer(RESPAWN_SECONDS);
        abilities.apply(Stats.FALL);
        Warrior killer = attacker.get(world());
        if (killer != null) {
            world().rules(Round.class).countKill(killer, this);
        }
    }

    private void hurtBy(Warrior from, float damage) {
        if (pawn() instanceof Hero hero) {
            from.send(new Struck(hero.chest(), Math.round(damage)));
        }
    }
}
