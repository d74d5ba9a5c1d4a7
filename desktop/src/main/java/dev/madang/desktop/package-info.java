/**
 * The window, input, 2D and 3D drawing, sound and UI. Unless a type says otherwise, it is for the main thread only.
 *
 * <p>Start by extending one class. A sketch, which has no actors and no network, extends {@link
 * dev.madang.desktop.Game2D} or {@link dev.madang.desktop.Game3D}. A game with actors returns a {@link
 * dev.madang.desktop.Views2D} or a {@link dev.madang.desktop.Views3D} from {@link dev.madang.app.Game#views}. Each of
 * the four draws on a {@link dev.madang.desktop.Canvas} or into a {@link dev.madang.desktop.Scene}, and has the {@link
 * dev.madang.desktop.Input}, the {@link dev.madang.desktop.Ui} and the {@link dev.madang.desktop.Audio} of its window.
 *
 * <p>Nothing here is simulation state, and a dedicated server loads none of it, so a game's rules must not import this
 * package.
 */
package dev.madang.desktop;
