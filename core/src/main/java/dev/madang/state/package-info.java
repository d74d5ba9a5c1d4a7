/**
 * What a field can hold, and where it goes.
 *
 * <p>Every field of an actor or component that is not {@code static} or {@code transient} is state. It may hold numbers,
 * strings, enums, records, arrays, a {@link dev.madang.state.StateList}, {@link dev.madang.state.StateMap} or {@link
 * dev.madang.state.StateGrid} of those, or
 * a {@link dev.madang.state.Definition}. The compiler refuses anything else, and says what to use.
 *
 * <p>State stays on the server unless it is {@link dev.madang.state.Replicated}. A {@link dev.madang.state.Predicted}
 * class also runs on its owner's client, and an {@link dev.madang.state.Rpc} method takes messages from another peer.
 */
package dev.madang.state;
