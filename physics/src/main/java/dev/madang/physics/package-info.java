/**
 * Collision, rigid bodies and walking characters, for 2D and 3D games alike.
 *
 * <p>A {@link dev.madang.physics.Collider} gives an actor a {@link dev.madang.physics.Shape}. With a {@link
 * dev.madang.physics.Body} the actor falls and is pushed, and with a {@link dev.madang.physics.CharacterController} it walks
 * and jumps. A {@link dev.madang.physics.ContactListener} hears what it touches, and {@link dev.madang.physics.Physics}
 * has the queries and the gravity. A 2D game uses the same classes in the XY plane, with planar bodies.
 *
 * <p>All of physics is state, so it is predicted, rewound and saved with the rest. Units are metres, seconds, kilograms
 * and degrees. Use it on the world's thread.
 */
package dev.madang.physics;
