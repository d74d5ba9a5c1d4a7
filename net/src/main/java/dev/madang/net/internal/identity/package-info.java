/** The key pairs by which a server knows a person again. It makes and checks their signatures with the JDK's Ed25519. */
package dev.madang.net.internal.identity;
