package dev.madang.animation;

import dev.madang.animation.Stage.Puppet;
import dev.madang.world.Simulation;

/** A world at tick 0 with one puppet in it. A second is 60 ticks. */
abstract class OnStage {
    final Simulation simulation = Simulation.start(Stage.class, 1);
    final Puppet puppet = simulation.world().spawn(Puppet.class);

    Animator run(AnimationGraph graph) {
        return puppet.add(new Animator(graph));
    }

    void stepTo(long tick) {
        simulation.step(Math.toIntExact(tick - simulation.world().tick()));
    }
}
