package dev.madang.benchmarks.drawing;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.ScreenUtils;

/** The peer of {@link StartupRow}: the same star, without anti-aliasing. */
final class GdxStar extends GdxApp {
    private static final int CORNERS = 10;

    private boolean shown;

    public static void main(String[] args) {
        new GdxStar().run(960, 600);
    }

    @Override
    public void render() {
        if (shown) {
            System.out.println(StartupRow.SHOWN);
            Gdx.app.exit();
            return;
        }
        shown = true;
        ScreenUtils.clear(Color.WHITE);
        ShapeRenderer shapes = new ShapeRenderer();
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        shapes.setColor(Color.GOLD);
        shapes.translate(480, 300, 0);
        for (int i = 0; i < CORNERS; i++) {
            shapes.triangle(0, 0, x(i), y(i), x(i + 1), y(i + 1));
        }
        shapes.end();
    }

    private static float x(int corner) {
        return radius(corner) * (float) Math.sin(2 * Math.PI * corner / CORNERS);
    }

    private static float y(int corner) {
        return radius(corner) * (float) Math.cos(2 * Math.PI * corner / CORNERS);
    }

    private static float radius(int corner) {
        return corner % 2 == 0 ? 120 : 75;
    }
}
