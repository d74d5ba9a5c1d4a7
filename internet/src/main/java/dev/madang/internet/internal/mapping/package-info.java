/** Asks this machine's router to forward a port. It sends only to the default gateway and the SSDP group. */
package dev.madang.internet.internal.mapping;
