package dev.madang.examples.tanks;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.List;
import java.util.Map;

/** A tank battle: alone against bots, or over the network. */
public final class Tanks extends Game<Battle> {
    record Standing(String name, int kills, int deaths) {}

    Tanks() {
        super(Battle.class);
    }

    public static void main(String[] args) {
        new Tanks().run(args);
    }

    @Override
    protected Views views() {
        return new TankViews();
    }

    @Override
    protected Controller bot(RandomStream random) {
        return Controller.of(Tank.class, new TankBot(random)::decide);
    }

    @Override
    protected int offlineBots() {
        return 4;
    }

    @Override
    protected void report(World world, Map<String, Object> game) {
        List<Commander> commanders = world.all(Commander.class);
        game.put(
                "scores",
                commanders.stream()
                        .map(each -> new Standing(each.name(), each.kills, each.deaths))
                        .toList());
    }
}
