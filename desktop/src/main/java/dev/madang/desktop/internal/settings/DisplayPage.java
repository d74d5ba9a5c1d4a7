package dev.madang.desktop.internal.settings;

import dev.madang.app.internal.launch.Flags.Size;
import dev.madang.desktop.Ui;
import dev.madang.desktop.WindowSettings;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.settings.Monitor;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The settings screen's rows for the window. */
final class DisplayPage {
    private static final List<Integer> SAMPLES = List.of(1, 2, 4, 8, 16);
    private static final List<Size> USUAL_SIZES = List.of(
            new Size(640, 480),
            new Size(800, 600),
            new Size(1024, 768),
            new Size(1280, 720),
            new Size(1280, 800),
            new Size(1600, 900),
            new Size(1920, 1080),
            new Size(2560, 1440),
            new Size(3840, 2160));

    private final Stage stage;
    private final NavigableSet<Size> sizes =
            new TreeSet<>(Comparator.comparingInt(Size::width).thenComparingInt(Size::height));

    DisplayPage(Stage stage) {
        this.stage = stage;
        sizes.addAll(USUAL_SIZES);
    }

    void offer(Size size) {
        sizes.add(size);
    }

    void fill() {
        Ui ui = stage.ui;
        WindowSettings window = stage.settings;
        List<Monitor> monitors = window.monitors();
        window.setFullscreen(ui.checkbox(stage.texts.get("settings.fullscreen"), window.isFullscreen()));
        ui.enabled(!window.isFullscreen(), () -> chooseSize(window, monitors));
        if (monitors.size() > 1) {
            chooseMonitor(window, monitors);
        }
        window.setVsync(ui.checkbox(stage.texts.get("settings.vsync"), window.isVsync()));
        chooseSamples(window);
    }

    private void chooseSize(WindowSettings window, List<Monitor> monitors) {
        Size now = new Size(window.width(), window.height());
        offer(now);
        Monitor monitor = window.monitor() < monitors.size() ? monitors.get(window.monitor()) : null;
        List<Size> fitting = sizes.stream()
                .filter(size -> size.equals(now)
                        || monitor == null
                        || (size.width() <= monitor.width() && size.height() <= monitor.height()))
                .toList();
        List<String> names = fitting.stream()
                .map(size -> size.width() + " × " + size.height())
                .toList();
        Size chosen = fitting.get(stage.ui.choice(stage.texts.get("settings.size"), names, fitting.indexOf(now)));
        if (!chosen.equals(now)) {
            window.setSize(chosen.width(), chosen.height());
        }
    }

    private void chooseMonitor(WindowSettings window, List<Monitor> monitors) {
        List<String> names = IntStream.range(0, monitors.size())
                .mapToObj(i -> (i + 1) + ": " + monitors.get(i).name())
                .toList();
        int now = window.monitor();
        int chosen = stage.ui.choice(stage.texts.get("settings.monitor"), names, now);
        if (chosen != now) {
            window.setMonitor(chosen);
        }
    }

    private void chooseSamples(WindowSettings window) {
        List<String> names = SAMPLES.stream()
                .map(samples -> samples == 1 ? stage.texts.get("settings.off") : samples + "×")
                .toList();
        int now = SAMPLES.indexOf(window.multisampling());
        int chosen = stage.ui.choice(stage.texts.get("settings.multisampling"), names, now);
        if (chosen != now) {
            window.setMultisampling(SAMPLES.get(chosen));
        }
    }
}
