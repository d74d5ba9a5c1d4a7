/** The inspector that F3 opens. It draws inside a frame, and makes its changes between steps. */
package dev.madang.desktop.internal.inspect;
