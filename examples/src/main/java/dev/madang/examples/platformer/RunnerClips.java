package dev.madang.examples.platformer;

import dev.madang.animation.AnimationGraph;
import dev.madang.animation.Clip;
import dev.madang.state.Name;

/** When a runner plays which clip. The views choose the pictures. */
final class RunnerClips {
    static final Name RUNNING = Name.of("running");
    static final Name GROUNDED = Name.of("grounded");
    static final Name RISING = Name.of("rising");
    static final Name HURT = Name.of("hurt");

    static final Clip IDLE = Clip.looping("runner.idle", 1);
    static final Clip RUN = Clip.looping("runner.run", 0.4f);
    static final Clip JUMP = Clip.once("runner.jump", 0.1f);
    static final Clip FALL = Clip.once("runner.fall", 0.1f);
    static final Clip STUMBLE = Clip.once("runner.stumble", 0.1f);

    static final AnimationGraph GRAPH = AnimationGraph.of("runner", graph -> {
        graph.bools(RUNNING, GROUNDED, RISING, HURT);
        graph.state("idle", IDLE);
        graph.state("run", RUN);
        graph.state("jump", JUMP);
        graph.state("fall", FALL);
        graph.state("stumble", STUMBLE);
        graph.transitionFromAny("stumble").when(HURT);
        graph.transitionFromAny("idle").unless(HURT).when(GROUNDED).unless(RUNNING);
        graph.transitionFromAny("run").unless(HURT).when(GROUNDED).when(RUNNING);
        graph.transitionFromAny("jump").unless(HURT).unless(GROUNDED).when(RISING);
        graph.transitionFromAny("fall").unless(HURT).unless(GROUNDED).unless(RISING);
    });

    private RunnerClips() {}
}
