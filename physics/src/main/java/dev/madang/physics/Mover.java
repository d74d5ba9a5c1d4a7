package dev.madang.physics;

/** A component that moves its own actor by queries, as a character does. */
interface Mover {
    /** Runs once a tick while enabled, where the actor is simulated: after actors, before the solver, in order of id. */
    void moveBeforeSolver();
}
