/**
 * Decides who may join a server. An {@link dev.madang.net.Authenticator} is given each client's credentials, and answers
 * with an {@link dev.madang.net.Admission}.
 *
 * <p>That is all the networking code that a game may need. What is replicated, predicted and sent as a message is declared
 * on the actors, with annotations such as {@link dev.madang.state.Replicated}, and the command line chooses whether a
 * process hosts or joins.
 */
package dev.madang.net;
