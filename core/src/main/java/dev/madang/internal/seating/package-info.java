/** Who sits behind each player: joins, leaves, bots, and the players that a load leaves empty. */
package dev.madang.internal.seating;
