package dev.madang.examples.delve;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.Map;

/** A dungeon for one to four: dig, hold off the horde, and find the stairs. */
public final class Delve extends Game<Camp> {
    record Standing(String name, int level, int kills) {}

    Delve() {
        super(Camp.class);
    }

    public static void main(String[] args) {
        new Delve().run(args);
    }

    @Override
    protected Views views() {
        return new DelveViews();
    }

    @Override
    protected boolean hasLobby() {
        return true;
    }

    @Override
    protected Controller bot(RandomStream random) {
        return Controller.of(Hero.class, new HeroBot()::decide);
    }

    @Override
    protected void report(World world, Map<String, Object> game) {
        Cave cave = world.rules(Cave.class);
        game.put("floor", cave.depth);
        game.put("monsters", world.all(Monster.class).size());
        game.put(
                "party",
                cave.players().stream()
                        .map(each -> new Standing(each.name(), each.level, each.kills))
                        .toList());
    }
}
