/**
 * What the engine's own tests share: child processes, a virtual screen, and pictures of it. It is never installed, and
 * games test with {@code madang-testkit}.
 */
package dev.madang.testsupport;
