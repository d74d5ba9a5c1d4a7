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
import java.util.regex.Pattern;

/** A player. The attributes and abilities are here, and not on the hero, so that they outlive it. */
final class Warrior extends Player implements AbilityListener {
    record Say(String text) {}

    /** Tells an attacker what it did. */
    record Struck(Vec3 place, int damage) {}

    static final int MAX_CHAT_LENGTH = 120;
    static final float RESPAWN_SECONDS = 6;

    /** Line breaks, and what reverses the direction of text. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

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

    private Timer chatPause = Timer.OVER;

    int level() {
        return Math.round(abilities.get(Stats.LEVEL));
    }

    boolean isDown() {
        return abilities.has(Stats.DOWN);
    }

    @Override
    protected void beginPlay() {
        Powers.equip(abilities);
    }

    void beginRound() {
        kills = 0;
        deaths = 0;
        abilities.remove(EffectQuery.ALL);
        List.of(Stats.VIGOUR, Stats.HEALING, Stats.MEDITATION).forEach(abilities::apply);
        abilities.setBase(Stats.GOLD, 0);
        abilities.setBase(Stats.MANA, Stats.FULL_MANA);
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
        } else if (change.attribute() == Stats.LEVEL && lost < 0) {
            show(Flare.Kind.LEVEL);
        } else if (lost > 0 && cause != null && cause.source().get(world()) instanceof Warrior from && from != this) {
            hurtBy(from, lost);
            if (change.attribute() == Stats.HEALTH) {
                show(Flare.Kind.HURT);
            }
        }
    }

    @Rpc(SERVER)
    void on(Say say) {
        String text = UNPRINTABLE.matcher(say.text()).replaceAll(" ").strip();
        if (!text.isEmpty() && text.length() <= MAX_CHAT_LENGTH && chatPause.isOver(world())) {
            chatPause = world().timer(0.5f);
            world().rules(Round.class).send(new Round.Announce(Notice.Kind.CHAT, team, name(), text));
        }
    }

    @Rpc(CLIENT)
    void on(Struck struck) {
        // A hit that breaks a shield comes in two parts, which show as one number.
        Flare number = world().all(Flare.class).stream()
                .filter(flare -> flare.kind == Flare.Kind.DAMAGE
                        && flare.transform().position().equals(struck.place()))
                .filter(flare -> flare.progress == 0)
                .findFirst()
                .orElseGet(() -> Flare.show(world(), Flare.Kind.DAMAGE, struck.place()));
        number.amount += struck.damage();
    }

    private void fall() {
        deaths++;
        respawn = world().timer(RESPAWN_SECONDS);
        abilities.apply(Stats.FALL);
        show(Flare.Kind.FALL);
        Warrior killer = attacker.get(world());
        if (killer != null) {
            world().rules(Round.class).countKill(killer, this);
        }
    }

    /** A message is for what happens once. An attribute that a late joiner first sees would look like a change. */
    private void show(Flare.Kind kind) {
        if (pawn() instanceof Hero hero) {
            hero.show(kind);
        }
    }

    private void hurtBy(Warrior from, float damage) {
        attacker = Ref.to(from);
        if (pawn() instanceof Hero hero) {
            from.send(new Struck(hero.chest(), Math.round(damage)));
        }
    }
}
