package dev.madang.examples.arena;

import dev.madang.abilities.AbilitySystem;
import dev.madang.animation.AnimationGraph;
import dev.madang.animation.Animator;
import dev.madang.animation.BlendTree;
import dev.madang.animation.Clip;
import dev.madang.animation.LayerBuilder;
import dev.madang.assets.Assets;
import dev.madang.assets.model.Clips;
import dev.madang.math.Vec2;
import dev.madang.state.Name;
import java.util.List;

/** How a hero is animated: its legs by how it moves, and its upper body by what it does meanwhile. */
final class HeroClips {
    static final Name SHOOT = Name.of("shoot");
    static final Name CAST = Name.of("cast");
    private static final Name RIGHT = Name.of("right");
    private static final Name AHEAD = Name.of("ahead");
    /** An index into the postures. */
    private static final Name POSTURE = Name.of("posture");

    private static final List<String> POSTURES = List.of("idle", "move", "air", "dash", "cheer", "stunned", "die");

    private static final Clips CLIPS =
            Clips.read("hero", Assets.beside(HeroClips.class).file("tiger.glb"));

    static final AnimationGraph GRAPH = AnimationGraph.of("hero", graph -> {
        graph.floats(RIGHT, AHEAD).ints(POSTURE).triggers(SHOOT, CAST);
        graph.state("idle", looping("idle"));
        // Clips of one length blend at one speed, and only a change of speed has to be sent.
        graph.state(
                "move",
                BlendTree.of(RIGHT, AHEAD)
                        .at(0, 0, Clip.looping("hero.shuffle", 0.6f).withMotion("idle"))
                        .at(0, 1, looping("run"))
                        .at(0, -1, looping("back"))
                        .at(-1, 0, looping("left"))
                        .at(1, 0, looping("right")));
        graph.state("air", looping("air"));
        graph.state("dash", once("dash"));
        graph.state("cheer", looping("cheer"));
        graph.state("stunned", looping("stunned"));
        graph.state("die", once("die"));
        for (String posture : POSTURES) {
            graph.transitionFromAny(posture)
                    .whenEqual(POSTURE, POSTURES.indexOf(posture))
                    .fade(0.12f);
        }

        LayerBuilder arms = graph.layer("arms").mask("spine");
        arms.state("free");
        arms.state("shoot", once("shoot"));
        arms.state("cast", once("cast"));
        arms.transitionFromAny("shoot").when(SHOOT).toSelf();
        arms.transitionFromAny("cast").when(CAST).toSelf().fade(0.04f);
        arms.transition("shoot", "free").exitTime(1).fade(0.1f);
        arms.transition("cast", "free").exitTime(0.9f).fade(0.1f);
    });

    private HeroClips() {}

    static void feed(Animator animator, Vec2 stride, boolean grounded, AbilitySystem abilities, boolean won) {
        animator.setFloat(RIGHT, stride.x());
        animator.setFloat(AHEAD, stride.y());
        String posture;
        if (abilities.has(Stats.DISABLED)) {
            posture = abilities.has(Stats.DOWN) ? "die" : "stunned";
        } else if (abilities.has(Stats.DASHING)) {
            posture = "dash";
        } else if (!grounded) {
            posture = "air";
        } else {
            posture = stride.length() > 0 ? "move" : won ? "cheer" : "idle";
        }
        animator.setInt(POSTURE, POSTURES.indexOf(posture));
    }

    /** The tiger's file gives the length, and each animal is drawn by its own motion of that name. */
    private static Clip looping(String motion) {
        return CLIPS.looping(motion).withMotion(motion);
    }

    private static Clip once(String motion) {
        return CLIPS.once(motion).withMotion(motion);
    }
}
