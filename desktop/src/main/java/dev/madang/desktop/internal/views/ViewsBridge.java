package dev.madang.desktop.internal.views;

import dev.madang.desktop.GameViews;
import dev.madang.internal.Bridges;

/** The way from a game's views, which the app module only passes along, to their callbacks. */
public interface ViewsBridge {
    ViewsBridge INSTANCE = Bridges.load(ViewsBridge.class, "dev.madang.desktop.GameViews$Bridge");

    ViewCallbacks callbacksOf(GameViews views);
}
