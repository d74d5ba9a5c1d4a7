/** The parameters of an animation graph, and the conditions on them that transitions need. */
package dev.madang.animation.internal.graph;
