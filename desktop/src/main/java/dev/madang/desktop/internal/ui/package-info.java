/** The parts of the UI that know neither the canvas nor the keys: layout, identity, scrolling and editing text. */
package dev.madang.desktop.internal.ui;
