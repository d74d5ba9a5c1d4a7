package dev.madang.examples.star;

import dev.madang.desktop.*;
import dev.madang.math.Colors;

public final class Star extends Game2D {
    @Override
    protected void update(Canvas canvas) {
        canvas.rotate(180 * time()).fillStar(Colors.GOLD, 0.4f, 0.25f);
    }

    public static void main(String[] args) {
        new Star().run(args);
    }
}
