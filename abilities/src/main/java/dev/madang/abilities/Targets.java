package dev.madang.abilities;

import dev.madang.math.Vec3;
import dev.madang.state.StateList;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import java.util.List;

/**
 * What an ability is aimed at. It can be state, and part of an input. Treat it as immutable.
 *
 * @param points places in the world, in metres
 */
public record Targets(StateList<Vec3> points, StateList<Ref<Actor>> actors) {
    /** Aims at one point of the world, in metres, and at no actor. */
    public static Targets at(Vec3 point) {
        return new Targets(new StateList<>(List.of(point)), new StateList<>());
    }

    /** Aims at some actors. Of no actors, this aims at nothing. */
    public static Targets of(Actor... actors) {
        return of(List.of(actors));
    }

    /** Aims at the actors of a list, such as those that an overlap found. */
    public static Targets of(List<? extends Actor> actors) {
        return new Targets(
                new StateList<>(),
                new StateList<>(actors.stream().map(Ref::<Actor>to).toList()));
    }
}
