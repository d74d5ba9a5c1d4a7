/** Decides which clip events fire in a tick, so that a blend of several clips fires each footfall once. */
package dev.madang.animation.internal.events;
