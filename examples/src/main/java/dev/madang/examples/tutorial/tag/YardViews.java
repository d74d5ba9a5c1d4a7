package dev.madang.examples.tutorial.tag;

import dev.madang.desktop.*;
import dev.madang.math.*;
import dev.madang.world.World;

final class YardViews extends Views2D {
    YardViews() {
        camera().setHeight(10).setBackground(Color.hex(0x101828));
        control(Runner.class, (input, runner) -> new Controls(input.movement(), input.isHeld(Key.SPACE)));
        add(Runner.class, this::star);
        add(Runner.class, this::dashRing);
    }

    @Override
    protected void drawBelow(Canvas canvas, World world) {
        canvas.fillCircle(Colors.SKY_BLUE.withAlpha(0.2f), Yard.RADIUS + 0.5f);
    }

    private void star(Canvas canvas, Runner runner) {
        boolean isIt = runner.world().rules(Yard.class).it.refersTo(runner);
        canvas.rotate(180 * time()).fillStar(isIt ? Colors.CRIMSON : Colors.GOLD, 0.4f, 0.25f);
    }

    private void dashRing(Canvas canvas, Runner runner) {
        if (runner.isLocallyOwned()) {
            boolean ready = runner.abilities.cooldownLeft(Moves.DASH) == 0;
            canvas.strokeCircle(Colors.WHITE.withAlpha(ready ? 1 : 0.2f), 0.05f, 0.55f);
        }
    }
}
