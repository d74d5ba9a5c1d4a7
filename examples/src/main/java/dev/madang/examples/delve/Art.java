package dev.madang.examples.delve;

import dev.madang.assets.Assets;
import dev.madang.assets.table.Row;
import dev.madang.desktop.Sprite;
import dev.madang.desktop.UiStyle;
import dev.madang.desktop.graphics.NineSlice;
import dev.madang.desktop.settings.Texts;
import dev.madang.desktop.ui.RichText;
import dev.madang.desktop.ui.SkinPart;
import dev.madang.math.Color;
import java.util.List;

/** The icons, the colours and the skin that the views and the panels share. */
final class Art {
    static final Color GOLD = Color.hex(0xFFD24A);
    static final Color BLOOD = Color.hex(0xE2453C);
    static final Color MUTED = Color.hex(0xB3A9C2);
    private static final List<Color> PLAYERS =
            List.of(Color.hex(0x8FD3FF), Color.hex(0xFFA8A0), Color.hex(0xB4F29A), Color.hex(0xFFE08A));

    final UiStyle style;
    private final List<Sprite> icons;

    Art(Assets assets) {
        icons = Sprite.load(assets.file("icons.png")).sheet(64, 64);
        List<Sprite> frames = Sprite.load(assets.file("skin.png")).sheet(32, 32);
        style = UiStyle.DEFAULT
                .withReferenceHeight(720)
                .withColors(Color.hex(0x241E2C), Color.hex(0xF4EEDF), GOLD)
                .withSkin(SkinPart.PANEL, NineSlice.of(frames.get(0), 6))
                .withSkin(SkinPart.TOOLTIP, NineSlice.of(frames.get(0), 6))
                .withSkin(SkinPart.BUTTON, NineSlice.of(frames.get(1), 6))
                .withSkin(SkinPart.SLOT, NineSlice.of(frames.get(2), 6))
                .withSkin(SkinPart.FIELD, NineSlice.of(frames.get(2), 6));
    }

    static Color colorOf(int playerNumber) {
        return PLAYERS.get(Math.floorMod(playerNumber - 1, PLAYERS.size()));
    }

    static RichText nameOf(Line.Who who) {
        return RichText.of(colorOf(who.number()), who.name());
    }

    Sprite icon(int index) {
        return icons.get(index);
    }

    RichText nameOf(Row<Item> item, Texts texts) {
        return RichText.of(icon(item.get().icon())).plus(GOLD, " " + texts.get("item." + item.key()));
    }

    static String describe(Bonus bonus, Texts texts) {
        return texts.get("hud.bonus", texts.get(bonus.attribute().toString()), bonus.amount());
    }
}
