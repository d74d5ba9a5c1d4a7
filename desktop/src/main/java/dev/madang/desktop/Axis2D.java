package dev.madang.desktop;

import java.util.Arrays;
import java.util.function.Function;

/**
 * Four actions, which {@link Input#value(Axis2D)} reads as one direction. {@link Actions#axis2D} declares one.
 *
 * @param x left and right, with right positive
 * @param y down and up, with up positive
 */
public record Axis2D(Axis x, Axis y) {
    Axis2D(String name, Directions... sets) {
        this(
                new Axis(part(name + " left", sets, Directions::left), part(name + " right", sets, Directions::right)),
                new Axis(part(name + " down", sets, Directions::down), part(name + " up", sets, Directions::up)));
    }

    private static Action part(String name, Directions[] sets, Function<Directions, Key> direction) {
        return new Action(name, Arrays.stream(sets).map(direction).toList());
    }
}
