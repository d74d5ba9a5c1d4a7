package dev.madang.benchmarks.drawing;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Primitive;
import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Row;
import dev.madang.benchmarks.drawing.FrameLog.Medians;
import dev.madang.desktop.Game3D;
import dev.madang.desktop.Scene;
import dev.madang.math.Colors;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.io.IOException;

/** 2,000 lit, turning cubes in a window: the CPU time of the drawing thread for a whole frame. */
public final class CubesRow extends Row {
    public CubesRow() {
        super("cubes", "ms", "libGDX 1.14.2 ModelBatch", 0.6);
    }

    @Override
    protected Figures measure() throws IOException, InterruptedException {
        Pictures pictures = Pictures.create();
        try (Screen screen = new Screen()) {
            String shot = pictures.ours().toString();
            Medians ours =
                    Medians.parse(screen.ours(Ours.class, "--screenshot", shot).line());
            Medians peer = Medians.parse(
                    screen.gdx("GdxCubes", pictures.peer().toString()).line());
            // Only ours is anti-aliased, and the cubes are so small that a sixth of their pixels are edges.
            pictures.checkSameCover(0.2);
            return new Figures(ours.cpu(), peer.cpu());
        }
    }

    static final class Ours extends Game3D {
        private static final Vec3 AXIS = new Vec3(1, 1, 0);
        private static final Material GOLD = Material.of(Colors.GOLD);

        private final FrameLog log = new FrameLog();
        private int frame;

        public static void main(String[] args) {
            new Ours().run(args);
        }

        @Override
        protected void start() {
            window().setVsync(false).setSize(CubeField.WIDTH, CubeField.HEIGHT);
            camera().setPosition(new Vec3(0, 0, CubeField.CAMERA_DISTANCE))
                    .lookAt(Vec3.ZERO)
                    .setPerspective(CubeField.FIELD_OF_VIEW);
            // The peer has no sky and no shadows.
            lighting().setSky(Colors.BLACK, Colors.BLACK, Colors.BLACK).setShadowDistance(0);
        }

        @Override
        protected void update(Scene scene) {
            frame++;
            if (!log.nextFrame()) {
                frame = 0;
                quit();
            }
            for (int i = 0; i < CubeField.COUNT; i++) {
                draw(scene, i);
            }
        }

        private void draw(Scene scene, int cube) {
            scene.push().translate(CubeField.x(cube), CubeField.y(cube), 0);
            scene.rotate(Quat.axisAngle(AXIS, CubeField.degrees(cube, frame)));
            scene.draw(Primitive.CUBE, GOLD).pop();
        }
    }
}
