/**
 * The panels and widgets behind {@link dev.madang.desktop.Ui}: what is kept of them between frames, their layout,
 * focus and painting.
 */
package dev.madang.desktop.internal.ui;
