package dev.madang.examples.swarm;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Views2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.world.World;

final class SwarmViews extends Views2D {
    private static final Color DUSK = Color.hex(0xF6D9B8);
    private static final Color BIRD = Color.hex(0x2B2D42);
    private static final Color ALARM = Color.hex(0xD9482B);
    private static final Color OWN = Color.hex(0x1F6FEB);

    SwarmViews() {
        window().setTitle("Swarm").setSize(1280, 720);
        camera().setHeight(2 * Sky.HALF_SIZE.y() + 14).setBackground(BIRD);
        control(Hawk.class, (input, hawk) -> new Hawk.Course(input.movement()));
        add(
                Starling.class,
                (canvas, bird) ->
                        canvas.fillTriangle(bird.fleeing ? ALARM : BIRD, 0.9f, 0, -0.5f, 0.45f, -0.5f, -0.45f));
        add(Hawk.class, SwarmViews::hawk);
    }

    @Override
    protected void drawBelow(Canvas canvas, World world) {
        canvas.fillBox(DUSK, 2 * Sky.HALF_SIZE.x() + 2, 2 * Sky.HALF_SIZE.y() + 2);
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        Vec2 screen = canvas.screenSize();
        String where = world.hasAuthority() ? " starlings in the world" : " starlings have reached this client";
        canvas.text(
                DUSK,
                world.all(Starling.class).size() + where + "  ·  WASD flies",
                screen.x() / 2,
                17,
                16,
                Align.CENTER);
    }

    private static void hawk(Canvas canvas, Hawk hawk) {
        Color color = hawk.isLocallyOwned() ? OWN : Colors.PURPLE;
        canvas.strokeCircle(color.withAlpha(0.3f), 0.25f, Starling.SEEN_WITHIN);
        canvas.fillTriangle(color, 2.6f, 0, -2, 3, -0.6f, 0);
        canvas.fillTriangle(color, 2.6f, 0, -2, -3, -0.6f, 0);
    }
}
