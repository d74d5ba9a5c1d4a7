/**
 * Where the parts meet. A stage holds one game's input, canvas, UI, sound and 3D scene, and works with no window. A
 * display puts its frames in one.
 */
package dev.madang.desktop.internal.stage;
