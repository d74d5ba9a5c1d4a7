/** Moves bodies through a tick: islands, contacts, joints and sleep. {@code Dynamics} has the order. */
package dev.madang.physics.internal.dynamics;
