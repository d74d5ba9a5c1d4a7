package dev.madang.desktop.internal.draw;

import dev.madang.desktop.Canvas;
import dev.madang.desktop.Sprite;
import dev.madang.desktop.internal.image.SpriteRegion;
import dev.madang.desktop.internal.image.Trim;
import dev.madang.internal.Bridges;
import org.jspecify.annotations.Nullable;

/** The way from the graphics package to what lies behind a canvas and a sprite. */
public interface CanvasBridge {
    CanvasBridge INSTANCE = Bridges.load(CanvasBridge.class, "dev.madang.desktop.Canvas$Bridge");

    CanvasWriter writerOf(Canvas canvas);

    Canvas canvas(CanvasWriter writer);

    SpriteRegion regionOf(Sprite sprite);

    Sprite sprite(SpriteRegion region, @Nullable Trim trim);
}
