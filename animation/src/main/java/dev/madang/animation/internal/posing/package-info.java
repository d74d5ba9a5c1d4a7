/** Turns motions into poses, for drawing: the layout of bones in an array, the blending of layers, and the matching of bones by name between rigs. None of it is state. */
package dev.madang.animation.internal.posing;
