package dev.madang.examples.delve;

import dev.madang.abilities.AbilitySystem;
import dev.madang.world.Player;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.StateList;
import dev.madang.world.Timer;

import static dev.madang.state.Audience.OWNER;
import static dev.madang.state.Route.SERVER;

import dev.madang.assets.table.Row;

/** A player, with all that outlasts a floor: attributes, skills, levels and a pack. */
final class Delver extends Player {
    record SetReady(boolean ready) {}

    record Rename(String name) {}

    record Say(String text) {}

    record Choose(Row<Bonus> boon) {}

    static final int MAX_NAME = 16;
    static final int MAX_SAYING = 120;
    private static final float DOWN_SECONDS = 8;

    final AbilitySystem abilities = add(new AbilitySystem(Stats.ALL));
    final Pack pack = add(new Pack());

    @Replicated
    boolean ready;

    @Replicated
    int level = 1;

    @Replicated
    int kills;

    @Replicated(to = OWNER)
    int experience;

    @Replicated(to = OWNER)
    final StateList<Row<Bonus>> boons = new StateList<>();

    private Timer hush = Timer.OVER;
    private Timer respite = Timer.OVER;

    @Override
    protected void beginPlay() {
        learn();
    }

    @Override
    protected void tick() {
        if (isDown() && respite.isOver(world())) {
            heal(abilities.get(Stats.MAX_HEALTH) / 2);
            respite = world().timer(2);
        }
    }

    @Rpc(SERVER)
    void on(SetReady message) {
        ready = message.ready();
    }

    @Rpc(SERVER)
    void on(Rename rename) {
        if (!rename.name().isBlank() && rename.name().length() <= MAX_NAME) {
            setName(rename.name().strip());
        }
    }

    @Rpc(SERVER)
    void on(Say say) {
        if (!say.text().isBlank() && say.text().length() <= MAX_SAYING && hush.isOver(world())) {
            hush = world().timer(0.3f);
            tell(new Line.Said(who(), say.text().strip()));
        }
    }

    @Rpc(SERVER)
    void on(Choose choice) {
        if (boonsToChoose() > 0) {
            raise(choice.boon().get(), 1);
            boons.add(choice.boon());
        }
    }

    Line.Who who() {
        return new Line.Who(name(), number());
    }

    void tell(Line line) {
        world().rules(Cave.class).tell(line);
    }

    boolean isDown() {
        return abilities.get(Stats.HEALTH) == 0;
    }

    float healthShare() {
        return abilities.get(Stats.HEALTH) / abilities.get(Stats.MAX_HEALTH);
    }

    void heal(float health) {
        abilities.setBase(Stats.HEALTH, abilities.base(Stats.HEALTH) + health);
    }

    /** Takes a bite, unless the last was a moment ago. So a crowd hurts no faster than one monster. */
    void suffer(float damage) {
        if (!isDown() && respite.isOver(world())) {
            heal(-damage);
            respite = world().timer(isDown() ? DOWN_SECONDS : 0.5f);
            if (isDown()) {
                tell(new Line.Fell(who()));
            }
        }
    }

    /** Adds a bonus given 1, and takes it away given -1. */
    void raise(Bonus bonus, int sign) {
        abilities.setBase(bonus.attribute(), abilities.base(bonus.attribute()) + sign * bonus.amount());
    }

    int boonsToChoose() {
        return level - 1 - boons.size();
    }

    int experienceNeeded() {
        return 10 * level * level;
    }

    void earn(int points) {
        experience += points;
        while (experience >= experienceNeeded()) {
            experience -= experienceNeeded();
            level++;
            learn();
            tell(new Line.Rose(who(), level));
        }
    }

    private void learn() {
        for (int i = 0; i < Skill.ROWS.size(); i++) {
            if (Skill.ROWS.get(i).get().level() <= level && !abilities.isGranted(Skill.ABILITIES.get(i))) {
                abilities.grant(Skill.ABILITIES.get(i));
            }
        }
    }
}

