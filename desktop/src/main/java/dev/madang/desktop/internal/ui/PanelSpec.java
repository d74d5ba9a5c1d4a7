package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Anchor;
import dev.madang.desktop.Panel;

/**
 * What a {@link Panel} asks for. Lengths are points before the style's scale.
 *
 * @param menu whether it takes the keys that move between widgets
 * @param dialog whether it keeps all input from what is under it
 * @param bare whether it has no background and no padding
 */
public record PanelSpec(
        Anchor anchor,
        String title,
        float width,
        float marginX,
        float marginY,
        boolean menu,
        boolean dialog,
        boolean bare) {
    public static PanelSpec at(Anchor anchor) {
        return new PanelSpec(anchor, "", 280, 16, 16, false, false, false);
    }

    public PanelSpec withTitle(String newTitle) {
        return new PanelSpec(anchor, newTitle, width, marginX, marginY, menu, dialog, bare);
    }

    public PanelSpec withWidth(float newWidth) {
        return new PanelSpec(anchor, title, newWidth, marginX, marginY, menu, dialog, bare);
    }

    public PanelSpec withMargin(float x, float y) {
        return new PanelSpec(anchor, title, width, x, y, menu, dialog, bare);
    }

    public PanelSpec asMenu() {
        return new PanelSpec(anchor, title, width, marginX, marginY, true, dialog, bare);
    }

    public PanelSpec asDialog() {
        return new PanelSpec(anchor, title, width, marginX, marginY, true, true, bare);
    }

    public PanelSpec asBare() {
        return new PanelSpec(anchor, title, width, marginX, marginY, menu, dialog, true);
    }
}
