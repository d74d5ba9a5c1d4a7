/** Runs sequences, and carries a saved one over to a build in which its steps have changed. */
package dev.madang.internal.sequence;
