/** Reaches the state of physics components that games must not see. */
package dev.madang.physics.internal.bridge;
