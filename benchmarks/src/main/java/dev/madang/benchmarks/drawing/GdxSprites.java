package dev.madang.benchmarks.drawing;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.Arrays;

/** The peer of {@link SpritesRow}. It takes the image, and where to put its last frame. */
@SuppressWarnings("NullAway.Init") // libGDX has a context only from create on.
final class GdxSprites extends GdxApp {
    private static final int LARGEST_BATCH = 8191;

    private final SpriteField field = new SpriteField();
    private final Color[] tints = Arrays.stream(field.tint)
            .mapToObj(rgb -> new Color(rgb << 8 | 0xFF))
            .toArray(Color[]::new);
    private final FrameLog log = new FrameLog();
    private final String[] args;
    private SpriteBatch batch;
    private TextureRegion region;

    private GdxSprites(String[] args) {
        this.args = args;
    }

    public static void main(String[] args) {
        new GdxSprites(args).run(SpriteField.WIDTH, SpriteField.HEIGHT);
    }

    @Override
    public void create() {
        // Some sprites are shrunk, and the canvas reads mipmaps for those.
        Texture texture = new Texture(Gdx.files.absolute(args[0]), true);
        texture.setFilter(Texture.TextureFilter.MipMapLinearLinear, Texture.TextureFilter.Linear);
        region = new TextureRegion(texture);
        batch = new SpriteBatch(LARGEST_BATCH) {
            @Override
            public void flush() {
                log.endWork();
                super.flush();
                log.beginWork();
            }
        };
    }

    @Override
    public void render() {
        boolean goesOn = log.nextFrame();
        ScreenUtils.clear(0, 0, 0, 1);
        batch.begin();
        log.beginWork();
        for (int first = 0; first < SpriteField.COUNT; first += SpriteField.RUN) {
            draw(first);
        }
        batch.flush();
        log.endWork();
        batch.end();
        if (!goesOn) {
            exitWithScreenshot(args[1]);
        }
    }

    private void draw(int first) {
        for (int i = first; i < first + SpriteField.RUN; i++) {
            float width = field.width[i];
            float height = field.height[i];
            batch.setColor(tints[i]);
            batch.draw(
                    region,
                    field.x[i] - width / 2,
                    field.y[i] - height / 2,
                    width / 2,
                    height / 2,
                    width,
                    height,
                    1,
                    1,
                    field.degrees[i]);
        }
    }
}
