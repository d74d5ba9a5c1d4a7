/** Works out which colliders began, went on or ceased to touch, and tells their listeners. */
package dev.madang.physics.internal.events;
