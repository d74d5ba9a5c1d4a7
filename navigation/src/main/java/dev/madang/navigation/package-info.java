/**
 * Finding the way on any {@link dev.madang.state.Grid}. A {@link dev.madang.navigation.Pathfinder} fills one actor's {@link
 * dev.madang.navigation.Waypoints}, a {@link dev.madang.navigation.FlowField} leads a horde, and {@link
 * dev.madang.navigation.Sight} tells what can be seen. Only the waypoints are state. The others are kept in {@code transient} fields,
 * and are given the grid with each call.
 */
package dev.madang.navigation;
