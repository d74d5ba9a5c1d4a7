package dev.madang.animation;

import dev.madang.state.Name;
import dev.madang.state.Replicated;
import dev.madang.world.Pawn;

/** A pawn that walks, runs, and swings a sword with its upper body. The manual quotes it. */
final class Hero extends Pawn<Hero.Controls> implements ClipListener {
    record Controls(float speed, boolean attack, boolean duck) {}

    static final Name SPEED = Name.of("speed");
    static final Name DUCKING = Name.of("ducking");
    static final Name ATTACK = Name.of("attack");
    static final Name HIT = Name.of("hit");

    static final Clip IDLE = Clip.looping("Idle", 2);
    static final Clip RUN = Clip.looping("Run", 0.7f);
    static final Clip DUCK = Clip.once("Duck", 0.3f);
    static final Clip SWING = Clip.once("Swing", 0.5f).withEvent(0.2f, HIT);

    static final AnimationGraph GRAPH = AnimationGraph.of("hero", graph -> {
        graph.floats(SPEED).bools(DUCKING).triggers(ATTACK);
        graph.state("move", BlendTree.of(SPEED).at(0, IDLE).at(4, RUN));
        graph.state("duck", DUCK);
        graph.transition("move", "duck").when(DUCKING).fade(0.2f);
        graph.transition("duck", "move").unless(DUCKING).fade(0.2f);

        LayerBuilder arms = graph.layer("arms").mask("Spine");
        arms.state("free");
        arms.state("swing", SWING);
        arms.transitionFromAny("swing").when(ATTACK).fade(0.05f);
        arms.transition("swing", "free").exitTime(1).fade(0.1f);
    });

    final Animator animator = add(new Animator(GRAPH));

    @Replicated
    int blows;

    @Override
    protected void control(Controls input) {
        animator.setFloat(SPEED, input.speed());
        animator.setBool(DUCKING, input.duck());
        if (input.attack()) {
            animator.setTrigger(ATTACK);
        }
    }

    @Override
    public void onClipEvent(Name event, Clip clip) {
        if (event.equals(HIT)) {
            blows++;
        }
    }
}
