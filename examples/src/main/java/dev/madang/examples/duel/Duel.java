package dev.madang.examples.duel;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.Map;

/** A fighting game for two: against a bot, on one machine, or over the network. */
public final class Duel extends Game<Bout> {
    record Standing(String name, int health, int wins) {}

    Duel() {
        super(Bout.class);
    }

    public static void main(String[] args) {
        new Duel().run(args);
    }

    @Override
    protected Views views() {
        return new DuelViews();
    }

    @Override
    protected boolean hasLobby() {
        return true;
    }

    @Override
    protected Controller bot(RandomStream random) {
        return Controller.of(Fighter.class, new FighterBot(random)::decide);
    }

    @Override
    protected int offlineBots() {
        return 1;
    }

    @Override
    protected void report(World world, Map<String, Object> game) {
        game.put("round", world.rules(Bout.class).round);
        game.put(
                "fighters",
                world.all(Fighter.class).stream()
                        .map(each -> new Standing(each.name(), each.health, each.wins))
                        .toList());
    }
}
