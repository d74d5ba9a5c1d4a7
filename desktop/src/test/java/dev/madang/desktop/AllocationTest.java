package dev.madang.desktop;

import static dev.madang.math.Colors.BLACK;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.math.Vec2;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AllocationTest {
    private static final int ROUNDS = 500;
    private static final List<Vec2> CORNERS = List.of(Vec2.ZERO, Vec2.X, Vec2.ONE, Vec2.Y);

    private Sprite sprite;

    @Test
    void aSecondFrameAllocatesNothingPerShape(@TempDir Path folder) {
        sprite = CanvasFixture.sprite(folder.resolve("dot.png"), 1, 1, (x, y) -> 0);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Stage stage = new Stage(getClass(), new Presentation.Constructors());
        drawEverything(stage);

        long before = threads.getCurrentThreadAllocatedBytes();
        drawEverything(stage);

        // Even one object a round would be 16 bytes.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(8 * ROUNDS);
    }

    private void drawEverything(Stage stage) {
        stage.beginFrame(stage.cameraState.viewport, 0);
        Canvas canvas = stage.canvas;
        for (int i = 0; i < ROUNDS; i++) {
            canvas.push().translate(1, 1).rotate(30).scale(0.01f);
            canvas.point(BLACK, 0, 0);
            canvas.line(BLACK, 1, 0, 0, 1, 1);
            canvas.strokeBox(BLACK, 1, 2, 2);
            canvas.fillCircle(BLACK, 1);
            canvas.fillPolygon(BLACK, CORNERS);
            canvas.fillStar(BLACK, 2, 1);
            canvas.text(BLACK, "Text", 0, 0, 1, Align.LEFT);
            canvas.sprite(sprite, 0, 0, 1, 1);
            canvas.pop();
        }
        stage.endFrame();
    }
}
