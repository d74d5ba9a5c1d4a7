package dev.madang.examples.starter;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;

/** The entry point. The command line decides whether it plays alone, hosts, serves or joins. */
public final class StarCatch extends Game<Meadow> {
    StarCatch() {
        super(Meadow.class);
    }

    public static void main(String[] args) {
        new StarCatch().run(args);
    }

    @Override
    protected Views views() {
        return new MeadowViews();
    }

    @Override
    protected boolean hasLobby() {
        return true;
    }

    @Override
    protected Controller bot(RandomStream random) {
        return Controller.of(Firefly.class, new Bot(random)::decide);
    }

    @Override
    protected int offlineBots() {
        return 2;
    }
}
