/** What the window asks of the inspector, which is in the optional module {@code madang-inspector}. */
package dev.madang.desktop.internal.inspect;
