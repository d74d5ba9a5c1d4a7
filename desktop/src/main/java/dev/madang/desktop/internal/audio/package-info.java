/**
 * Decides what is heard: the sounds that a game has started, their volumes and directions, and which of them get one
 * of the device's sources.
 */
package dev.madang.desktop.internal.audio;
