package dev.madang.examples.platformer;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.Map;

/** A tiger and a rabbit race through a valley for its persimmons: on one machine, or over the network. */
public final class Platformer extends Game<Valley> {
    Platformer() {
        super(Valley.class);
    }

    public static void main(String[] args) {
        new Platformer().run(args);
    }

    @Override
    protected Views views() {
        return new ValleyViews();
    }

    @Override
    protected boolean hasLobby() {
        return true;
    }

    @Override
    protected Controller bot(RandomStream random) {
        return Controller.of(Runner.class, RunnerBot::decide);
    }

    @Override
    protected void report(World world, Map<String, Object> game) {
        game.put(
                "persimmons",
                world.all(Runner.class).stream()
                        .map(runner -> runner.persimmons)
                        .toList());
        game.put("finished", world.rules(Valley.class).finished);
    }
}
