/** Counts traffic for the inspector, and models the queue of a slow link. This package is portable. */
package dev.madang.net.internal.meter;
