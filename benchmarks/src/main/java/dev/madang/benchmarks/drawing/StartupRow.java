package dev.madang.benchmarks.drawing;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Row;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Game2D;
import dev.madang.math.Colors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** From the launch of a JVM until the star's first frame has been shown, which is when its second begins. */
public final class StartupRow extends Row {
    static final String SHOWN = "shown";

    private static final int LAUNCHES = 11;

    public StartupRow() {
        super("startup", "ms", "libGDX 1.14.2", 1.2);
    }

    @Override
    protected Figures measure() throws IOException, InterruptedException {
        List<Double> ours = new ArrayList<>();
        List<Double> peer = new ArrayList<>();
        try (Screen screen = new Screen()) {
            for (int i = 0; i < LAUNCHES; i++) {
                ours.add(millis(screen.ours(Ours.class)));
                peer.add(millis(screen.gdx("GdxStar")));
            }
        }
        return new Figures(FrameLog.median(ours), FrameLog.median(peer));
    }

    private static double millis(Screen.Answer answer) {
        check(answer.line().equals(SHOWN), "a side printed " + answer.line());
        return answer.millis();
    }

    static final class Ours extends Game2D {
        private boolean shown;

        public static void main(String[] args) {
            new Ours().run(args);
        }

        @Override
        protected void update(Canvas canvas) {
            if (shown) {
                System.out.println(SHOWN);
                quit();
            }
            shown = true;
            canvas.rotate(180 * time()).fillStar(Colors.GOLD, 0.4f, 0.25f);
        }
    }
}
