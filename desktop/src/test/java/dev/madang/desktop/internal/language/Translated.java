package dev.madang.desktop.internal.language;

/** Stands for a game whose package has bundles. */
public final class Translated {
    private Translated() {}
}
