package dev.madang.benchmarks.drawing;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ScreenUtils;

/** The peer of {@link CubesRow}, which does without anti-aliasing. It takes where to put its last frame. */
@SuppressWarnings("NullAway.Init") // libGDX has a context only from create on.
final class GdxCubes extends GdxApp {
    private final FrameLog log = new FrameLog();
    private final Array<ModelInstance> cubes = new Array<>();
    private final Environment environment = new Environment();
    private final String screenshot;
    private PerspectiveCamera camera;
    private ModelBatch batch;
    private int frame;

    private GdxCubes(String screenshot) {
        this.screenshot = screenshot;
    }

    public static void main(String[] args) {
        new GdxCubes(args[0]).run(CubeField.WIDTH, CubeField.HEIGHT);
    }

    @Override
    public void create() {
        camera = new PerspectiveCamera(CubeField.FIELD_OF_VIEW, CubeField.WIDTH, CubeField.HEIGHT);
        camera.position.set(0, 0, CubeField.CAMERA_DISTANCE);
        camera.update();
        environment.set(ColorAttribute.createAmbientLight(0.3f, 0.3f, 0.3f, 1));
        environment.add(new DirectionalLight().set(0.8f, 0.8f, 0.8f, -0.5f, -0.8f, -0.35f));
        Model model = new ModelBuilder()
                .createBox(
                        1, 1, 1, new Material(ColorAttribute.createDiffuse(Color.GOLD)), Usage.Position | Usage.Normal);
        for (int i = 0; i < CubeField.COUNT; i++) {
            cubes.add(new ModelInstance(model));
        }
        // Nothing is transparent, so sorting would be wasted.
        batch = new ModelBatch((viewer, renderables) -> {});
    }

    @Override
    public void render() {
        boolean goesOn = log.nextFrame();
        frame = goesOn ? frame + 1 : 0;
        for (int i = 0; i < CubeField.COUNT; i++) {
            turn(i);
        }
        ScreenUtils.clear(0, 0, 0, 1, true);
        batch.begin(camera);
        batch.render(cubes, environment);
        batch.end();
        if (!goesOn) {
            exitWithScreenshot(screenshot);
        }
    }

    private void turn(int cube) {
        cubes.get(cube)
                .transform
                .setToRotation(1, 1, 0, CubeField.degrees(cube, frame))
                .setTranslation(CubeField.x(cube), CubeField.y(cube), 0);
    }
}
