/** Copies actors to their records, and records back to actors. */
package dev.madang.internal.capture;
