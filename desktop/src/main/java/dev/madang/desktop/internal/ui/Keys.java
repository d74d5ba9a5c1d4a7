package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Key;

/** Tells kinds of key apart, by the order in which {@link Key} declares them. */
final class Keys {
    private Keys() {}

    static boolean isOnMouse(Key key) {
        return key.compareTo(Key.MOUSE_LEFT) >= 0 && !key.isOnGamepad();
    }

    static boolean isFunctionKey(Key key) {
        return key.compareTo(Key.F1) >= 0 && key.compareTo(Key.F12) <= 0;
    }
}
