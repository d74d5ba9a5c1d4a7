/** Who a person is, as the network, the launcher and saves tell it to a world. */
package dev.madang.internal.players;
