/** The files in a player's folder, and how they survive damage and a second process. */
package dev.madang.desktop.internal.store;
