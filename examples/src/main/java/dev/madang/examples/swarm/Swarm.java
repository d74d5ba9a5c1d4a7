package dev.madang.examples.swarm;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.math.Vec2;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.Map;
import picocli.CommandLine.Option;

/** Thousands of starlings. Host it and join it: the host has them all, and a client only those near its hawk. */
public final class Swarm extends Game<Sky> {
    @Option(names = "--starlings", paramLabel = "N", description = "How many there are. Default: 2000.")
    int starlings = 2000;

    Swarm() {
        super(Sky.class);
    }

    public static void main(String[] args) {
        new Swarm().run(args);
    }

    @Override
    protected Views views() {
        return new SwarmViews();
    }

    @Override
    protected void setUp(Sky sky) {
        sky.starlings = starlings;
    }

    @Override
    protected Controller bot(RandomStream random) {
        float start = random.between(0, 360);
        return Controller.of(
                Hawk.class,
                hawk -> new Hawk.Course(
                        Vec2.fromAngle(start + 30 * (float) hawk.world().time())));
    }

    @Override
    protected void report(World world, Map<String, Object> game) {
        game.put("starlings", world.all(Starling.class).size());
    }
}
