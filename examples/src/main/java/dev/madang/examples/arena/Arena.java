package dev.madang.examples.arena;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.Map;

/** Tigers against Rabbits in a palace courtyard: alone with bots, or with up to 16 players over the network. */
public final class Arena extends Game<Round> {
    record Standing(String name, Team team, int kills, int deaths, int level) {}

    Arena() {
        super(Round.class);
    }

    public static void main(String[] args) {
        new Arena().run(args);
    }

    @Override
    protected Views views() {
        return new ArenaViews();
    }

    @Override
    protected boolean hasLobby() {
        return true;
    }

    @Override
    protected Controller bot(RandomStream random) {
        return Controller.of(Hero.class, new HeroBot(random)::decide);
    }

    @Override
    protected int offlineBots() {
        return 7;
    }

    @Override
    protected void report(World world, Map<String, Object> game) {
        game.put("round", world.rules(Round.class).number);
        game.put(
                "scores",
                world.all(Warrior.class).stream()
                        .map(each -> new Standing(each.name(), each.team, each.kills, each.deaths, each.level()))
                        .toList());
    }
}
