package dev.madang.examples.tutorial.steering;

import dev.madang.desktop.*;
import dev.madang.math.*;

final class YardViews extends Views2D {
    YardViews() {
        camera().setHeight(10).setBackground(Color.hex(0x101828));
        control(Runner.class, (input, runner) -> new Controls(input.movement()));
        add(Runner.class, (canvas, runner) -> canvas.rotate(180 * time()).fillStar(Colors.GOLD, 0.4f, 0.25f));
    }
}
