/** Small things that the packages below share. No package named internal is API, and a game must not use one. */
package dev.madang.desktop.internal;
