package dev.madang.examples.kickoff;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.Map;

/** Car football for up to four: alone with bots, or over the network. */
public final class Kickoff extends Game<Match> {
    Kickoff() {
        super(Match.class);
    }

    public static void main(String[] args) {
        new Kickoff().run(args);
    }

    @Override
    protected Views views() {
        return new KickoffViews();
    }

    @Override
    protected boolean hasLobby() {
        return true;
    }

    @Override
    protected Controller bot(RandomStream random) {
        return Controller.of(Car.class, new CarBot(random)::decide);
    }

    @Override
    protected int offlineBots() {
        return 3;
    }

    @Override
    protected void report(World world, Map<String, Object> game) {
        game.put("blue", world.rules(Match.class).blueGoals);
        game.put("orange", world.rules(Match.class).orangeGoals);
    }
}
