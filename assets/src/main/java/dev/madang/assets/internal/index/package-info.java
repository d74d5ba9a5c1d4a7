/** What the desktop module needs to find the things that it draws. It is not for games. */
package dev.madang.assets.internal.index;
