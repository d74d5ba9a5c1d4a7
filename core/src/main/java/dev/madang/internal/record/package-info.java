/**
 * Captured state, and what can be done to it by its schema alone.
 *
 * <p>An actor's state is one <em>record</em> of {@code int} words: its length, the actor's id, then a <em>part</em> for
 * the actor and one for each component. A part is its class's hash, its key within the actor, and its fields in schema
 * order. A <em>projection</em> is a record without the parts and fields that a {@code Recipient} may not see.
 */
package dev.madang.internal.record;
