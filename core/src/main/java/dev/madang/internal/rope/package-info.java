/**
 * Large values, kept outside their records so that they cost what changed.
 *
 * <p>A list, map, grid or array that takes many words is held as a {@code Rope}: an immutable tree, of which each version
 * shares all but the edited leaves with the one before. The record holds one word for it, a <em>handle</em>, where a small
 * value has its count. So copying, logging and comparing a record stay cheap, and two versions are told apart without
 * reading what they share. A handle means something only to its own world's {@code RopeStore}. Whatever leaves the world,
 * such as a save or a hash, is first made <em>flat</em>.
 */
package dev.madang.internal.rope;
