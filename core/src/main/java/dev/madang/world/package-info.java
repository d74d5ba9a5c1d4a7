/**
 * The world and what lives in it. A world and its actors belong to the thread that steps it. Unless a method says
 * otherwise, it works the same on the server and on clients.
 */
package dev.madang.world;
