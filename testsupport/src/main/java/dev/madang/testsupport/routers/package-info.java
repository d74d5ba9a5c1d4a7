/** A small internet of Linux network namespaces, with home routers and a TURN server, which no packet can leave. */
package dev.madang.testsupport.routers;
