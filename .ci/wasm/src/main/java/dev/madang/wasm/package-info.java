/** Compiles a game's simulation to WebAssembly with TeaVM, so that it gives the same bits as on a JVM. */
@NullMarked
package dev.madang.wasm;

import org.jspecify.annotations.NullMarked;
