package dev.madang.examples.delve;

import static dev.madang.state.Audience.OWNER;
import static dev.madang.state.Route.SERVER;

import dev.madang.assets.table.Row;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.StateList;
import dev.madang.world.Player;
import dev.madang.world.Timer;

/** A player, with all that outlasts a floor: levels, boons and a pack. */
final class Delver extends Player {
    record SetReady(boolean ready) {}

    record Rename(String name) {}

    record Say(String text) {}

    record Choose(Row<Bonus> boon) {}

    static final int MAX_NAME = 16;
    static final int MAX_SAYING = 120;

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

    /** Adds a bonus to the hero given 1, and takes it away given -1. */
    void raise(Bonus bonus, int sign) {
        if (pawn() instanceof Hero hero) {
            hero.abilities.setBase(bonus.attribute(), hero.abilities.base(bonus.attribute()) + sign * bonus.amount());
        }
    }

    /** Takes over a new hero, and gives it all that has been earned. */
    void embody(Hero hero) {
        possess(hero);
        boons.forEach(boon -> raise(boon.get(), 1));
        pack.wearAll();
        hero.learn(level);
        hero.heal(hero.abilities.get(Stats.MAX_HEALTH));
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
            if (pawn() instanceof Hero hero) {
                hero.learn(level);
            }
            tell(new Line.Rose(who(), level));
        }
    }
}
