package dev.madang.desktop;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Primitive;
import dev.madang.math.Colors;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import java.util.Map;
import picocli.CommandLine.Option;

/** The code that the Javadoc quotes, as whole programs. {@link JavadocSamplesTest} runs them. */
final class JavadocSamples {
    private JavadocSamples() {}

    static final class Cube extends Game3D {
        @Override
        protected void update(Scene scene) {
            scene.rotate(Quat.fromEuler(0, 45 * time(), 0));
            scene.draw(Primitive.CUBE, Material.of(Colors.GOLD));
        }
    }

    static final class Lamp extends Game3D {
        @Override
        protected void update(Scene scene) {
            scene.push().scale(10, 0.1f, 10);
            scene.draw(Primitive.CUBE, Material.of(Colors.SILVER));
            scene.pop();
            scene.push().translate(0, 2, 0);
            scene.pointLight(Colors.GOLD, 4, 8);
            scene.pop();
            camera().follow(Vec3.ZERO, new Vec3(0, 3, 6), 0.2f);
        }
    }

    static final class Counter extends Game2D {
        @Option(names = "--step")
        int step = 1;

        int count;

        @Override
        protected void update(Canvas canvas) {
            count += step;
        }

        @Override
        protected void report(Map<String, Object> game) {
            game.put("count", count);
        }
    }

    static final class Arrow extends Game2D {
        @Override
        protected void update(Canvas canvas) {
            canvas.fillCircle(Colors.TEAL, 0.8f);
            canvas.push().rotate(30);
            canvas.line(Colors.WHITE, 0.05f, 0, 0, 0.7f, 0);
            canvas.pop();
            canvas.useScreen().text(Colors.BLACK, "Score: 3", 16, 24, 20, Align.LEFT);
        }
    }

    static final class Hero extends Game2D {
        private final Sprite picture = Sprite.load(asset("paint.png"));

        @Override
        protected void update(Canvas canvas) {
            canvas.sprite(picture, 0, 0, 1, 1);
        }
    }

    static final class Jumper extends Game2D {
        private final Action jump = actions().button("Jump", Key.SPACE, Key.PAD_SOUTH);
        private final Axis run = actions().axis("Run", Key.A, Key.D);
        private final Sound thud = Sound.load(asset("tones.ogg"));
        Vec2 position = Vec2.ZERO;
        int jumps;

        @Override
        protected void update(Canvas canvas) {
            jumps += input().justPressed(jump) ? 1 : 0;
            position = position.plus(new Vec2(input().value(run) * deltaTime(), 0));
            if (input().justPressed(Key.MOUSE_LEFT)) {
                position = input().cursor();
            }
            if (input().justPressed(jump)) {
                audio().play(thud).setVolume(0.8f).setPosition(position);
            }
            camera().setHeight(10).follow(position, 0.2f);
        }
    }

    static final class Options extends Game2D {
        private boolean hints = true;

        @Override
        protected void update(Canvas canvas) {
            ui().panel(Panel.at(Anchor.CENTER).withTitle("Options").asMenu(), () -> {
                hints = ui().checkbox("Show hints", hints);
                if (ui().button("Quit")) {
                    quit();
                }
            });
        }
    }
}
