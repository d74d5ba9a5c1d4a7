/** Works out what 2D lights reach and what fog hides, with no graphics. */
package dev.madang.desktop.internal.light;
