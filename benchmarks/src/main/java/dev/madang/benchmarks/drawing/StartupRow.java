package dev.madang.benchmarks.drawing;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Row;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Game2D;
import dev.madang.math.Colors;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** From the launch of a JVM until the star's first frame has been shown, which is when its second begins. */
public final class StartupRow extends Row {
    static final String SHOWN = "shown";

    private static final int LAUNCHES = 11;

    public StartupRow() {
        super("startup", "ms", "libGDX 1.14.2", 1.5);
    }

    @Override
    protected Figures measure() throws IOException, InterruptedException {
        List<Double> ours = new ArrayList<>();
        List<Double> peer = new ArrayList<>();
        try (Screen screen = new Screen()) {
            Side star = archived(Side.ours(Ours.class), screen);
            Side gdxStar = archived(Side.gdx("GdxStar"), screen);
            for (int i = 0; i < LAUNCHES; i++) {
                ours.add(millis(screen.run(star)));
                peer.add(millis(screen.run(gdxStar)));
            }
        }
        return new Figures(FrameLog.median(ours), FrameLog.median(peer));
    }

    /** Gives a side a class-data archive of what it loads, without which it then refuses to start. */
    private static Side archived(Side side, Screen screen) throws IOException, InterruptedException {
        Path classList = temporaryFile(".txt");
        String archive = "-XX:SharedArchiveFile=" + temporaryFile(".jsa");
        screen.run(side.withOptions("-XX:DumpLoadedClassList=" + classList));
        // For a callback of LWJGL's, JDK 25 would load native code, and then refuse to write the archive.
        List<String> lines = new ArrayList<>(Files.readAllLines(classList));
        lines.removeIf(line -> line.matches("@lambda-proxy .*\\)Lorg/lwjgl/.*"));
        Files.write(classList, lines);
        Side dump = side.withOptions("-Xshare:dump", "-XX:SharedClassListFile=" + classList, archive);
        Process jvm = new ProcessBuilder(dump.java())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start();
        check(jvm.waitFor() == 0, "the classes of " + side.main() + " were not archived");
        return side.withOptions("-Xshare:on", archive);
    }

    private static Path temporaryFile(String suffix) throws IOException {
        Path file = Files.createTempFile("madang-bench", suffix);
        file.toFile().deleteOnExit();
        return file;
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
