package dev.madang.examples.platformer;

import dev.madang.assets.Assets;
import dev.madang.assets.tiled.TiledMap;
import dev.madang.math.Vec2;
import dev.madang.physics.Physics;
import dev.madang.state.Replicated;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Timer;

/** One round. It ends when a runner reaches the gate, and whoever has the most persimmons wins. */
public final class Valley extends GameRules<Player> {
    static final String MAP = "valley.tmx";
    private static final float SECONDS_BETWEEN_ROUNDS = 6;

    @Replicated
    boolean finished;

    private Vec2 start = Vec2.ZERO;
    private Timer nextRound = Timer.OVER;

    @Override
    protected int maxPlayers() {
        return 2;
    }

    @Override
    protected void beginPlay() {
        TiledMap map = TiledMap.load(Assets.beside(Valley.class).file(MAP)).get();
        map.spawnInto(world());
        start = map.object("start").center();
        Physics.of(world()).layers().setCollide(Runner.LAYER, Runner.LAYER, false);
    }

    @Override
    protected void onJoin(Player player) {
        Runner runner = world().spawn(Runner.class);
        runner.checkpoint = start.plus(Vec2.X.times(1.5f * (player.number() - 1)));
        runner.transform().setPosition(runner.checkpoint);
        runner.isRabbit = player.number() % 2 == 0;
        player.possess(runner);
    }

    @Override
    protected void tick() {
        if (finished && nextRound.isOver(world())) {
            world().changeLevel(Valley.class, next -> {});
        }
    }

    void finish() {
        if (!finished) {
            finished = true;
            nextRound = world().timer(SECONDS_BETWEEN_ROUNDS);
        }
    }
}
