/**
 * Captured state, as the engine's other modules see it.
 *
 * <p>An actor's state is one <em>record</em> of {@code int} words: its length, the actor's id, then a <em>part</em> for
 * the actor and one for each component. A part is its class's hash, its key within the actor, and its fields in schema
 * order. A <em>view</em> is a record without the parts and fields that a {@link dev.madang.internal.record.Recipient} may not see.
 */
package dev.madang.internal.engine;
