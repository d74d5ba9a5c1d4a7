/** Finds games on the same network: a finder broadcasts a query on each private IPv4 subnet, and each host answers it. */
package dev.madang.net.internal.discovery;
