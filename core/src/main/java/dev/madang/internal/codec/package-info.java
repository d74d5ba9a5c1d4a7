/** What generated code calls to turn objects into flat {@code int} words and back. Games have no need to name it. */
package dev.madang.internal.codec;
