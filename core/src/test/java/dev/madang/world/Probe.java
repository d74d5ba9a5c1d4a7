package dev.madang.world;

import java.util.ArrayList;
import java.util.List;

/** An actor that notes its hooks, and does on each tick what a test tells it to. */
class Probe extends Actor {
    transient List<String> log = new ArrayList<>();
    transient Runnable onTick = () -> {};
    String name = "";

    static Probe spawn(World world, String name, List<String> log) {
        return world.spawn(Probe.class, probe -> {
            probe.name = name;
            probe.log = log;
        });
    }

    @Override
    protected void beginPlay() {
        log.add(name + " begins");
    }

    @Override
    protected void tick() {
        log.add(name + " ticks");
        onTick.run();
    }

    @Override
    protected void endPlay() {
        log.add(name + " ends");
    }
}
