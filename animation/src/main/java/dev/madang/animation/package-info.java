/**
 * Animation that rolls back. What is playing, and how far it has come, is state: a server knows it with no keyframes,
 * clients predict it, and its events fire in the same tick everywhere.
 *
 * <p>A {@link dev.madang.animation.Clip} gives an animation's length and events. A {@link
 * dev.madang.animation.ClipPlayer} plays the clips that code names, and an {@link dev.madang.animation.Animator}
 * chooses them by an {@link dev.madang.animation.AnimationGraph}, which is a state machine with blend trees and layers.
 *
 * <p>Drawing is apart from that. A 2D view asks for the clip and its time, and picks a sprite. A 3D view has the
 * component set a {@link dev.madang.animation.Pose} of a {@link dev.madang.animation.Skeleton}, from the keyframes of
 * each {@link dev.madang.animation.Motion}.
 */
package dev.madang.animation;
