/**
 * What the simulation needs from the machine that it runs on. Everything above this package also compiles to
 * WebAssembly, where {@code JvmPlatform} is replaced.
 */
package dev.madang.internal.platform;
