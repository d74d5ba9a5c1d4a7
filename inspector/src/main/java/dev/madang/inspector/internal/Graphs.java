package dev.madang.inspector.internal;

import dev.madang.app.internal.launch.MatchControls;
import dev.madang.app.internal.launch.NetworkStatus;
import dev.madang.desktop.Align;
import dev.madang.desktop.Ui;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.net.internal.meter.Traffic;
import dev.madang.net.transport.Conditions;
import dev.madang.world.World;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a match costs in time and on the network, and the sliders that worsen its connection. */
final class Graphs {
    private static final double SAMPLE_SECONDS = 0.25;
    private static final int SAMPLES_A_SECOND = 4;
    private static final float HEIGHT = 36;
    private static final List<Color> COLORS = List.of(
            Color.hex(0x5AA9FF), Color.hex(0xFFB347), Color.hex(0x5FD68B), Color.hex(0xF27BB8), Color.hex(0xB9A0FF));

    private final Rows rows;
    private final Ui ui;
    private final MatchControls match;
    private final Series tickMillis = new Series();
    private final Series roundTrip = new Series();
    private final Series corrections = new Series();
    private final Series wrongGuesses = new Series();
    private final Series bytesIn = new Series();
    private final Series bytesOut = new Series();
    private final Map<StateClass, Series> bytesByClass = new LinkedHashMap<>();
    private NetworkStatus.@Nullable Figures last;
    private double lastTime;

    Graphs(Rows rows, MatchControls match) {
        this.rows = rows;
        this.match = match;
        ui = rows.ui;
    }

    void setMeasuring(boolean on) {
        match.timeTicks(on ? nanos -> tickMillis.add(nanos / 1e6) : null);
        List.of(tickMillis, roundTrip, corrections, wrongGuesses, bytesIn, bytesOut)
                .forEach(Series::clear);
        bytesByClass.clear();
        last = null;
        NetworkStatus network = match.network();
        Traffic traffic = network == null ? null : network.traffic();
        if (traffic != null) {
            traffic.setOn(on);
        }
    }

    /** Takes a sample, if one is due. */
    void sample(Catalog catalog, double time) {
        NetworkStatus network = match.network();
        double seconds = time - lastTime;
        if (network == null || (last != null && seconds < SAMPLE_SECONDS)) {
            return;
        }
        NetworkStatus.Figures now = network.figures();
        Traffic traffic = network.traffic();
        Map<Integer, Long> bits = traffic == null ? Map.of() : traffic.take();
        if (traffic != null) {
            // A client has another meter for each level.
            traffic.setOn(true);
        }
        if (last != null) {
            roundTrip.add(now.rttMillis());
            corrections.add((now.corrections() - last.corrections()) / seconds);
            wrongGuesses.add((now.wrongGuesses() - last.wrongGuesses()) / seconds);
            bytesIn.add((now.bytesIn() - last.bytesIn()) / seconds);
            bytesOut.add((now.bytesOut() - last.bytesOut()) / seconds);
            bits.keySet().forEach(hash -> bytesByClass.computeIfAbsent(catalog.byHash(hash), type -> new Series()));
            bytesByClass.forEach(
                    (type, series) -> series.add(bits.getOrDefault(type.hash(), 0L) / (Byte.SIZE * seconds)));
        }
        last = now;
        lastTime = time;
    }

    void fill(World world) {
        NetworkStatus network = match.network();
        if (network != null) {
            fillSliders(network);
        }
        graph(
                rows.texts.get("inspector.graph.tick"),
                rows.texts.get("inspector.graph.tick.figures", tickMillis.mean(Series.LENGTH), tickMillis.peak()),
                tickMillis);
        if (network == null) {
            rows.note(rows.texts.get("inspector.graph.offline"));
            return;
        }
        if (world.hasAuthority()) {
            rows.note(rows.texts.get("inspector.graph.server"));
        } else {
            graph(
                    rows.texts.get("inspector.graph.trip"),
                    rows.texts.get("inspector.graph.trip.figures", roundTrip.mean(1), roundTrip.peak()),
                    roundTrip);
            graph(
                    rows.texts.get("inspector.graph.corrections"),
                    rows.texts.get(
                            "inspector.graph.corrections.figures",
                            corrections.mean(SAMPLES_A_SECOND),
                            wrongGuesses.mean(SAMPLES_A_SECOND)),
                    corrections,
                    wrongGuesses);
        }
        graph(rows.texts.get("inspector.graph.traffic"), rate(bytesIn) + ", " + rate(bytesOut), bytesIn, bytesOut);
        fillClasses(
                world.hasAuthority()
                        ? rows.texts.get("inspector.graph.sent")
                        : rows.texts.get("inspector.graph.received"));
        if (last != null && !last.lastCorrection().isEmpty()) {
            rows.note(rows.texts.get("inspector.graph.corrections.last", last.lastCorrection()));
        }
    }

    private void fillSliders(NetworkStatus network) {
        Conditions old = network.conditions();
        Conditions wanted = new Conditions(
                slide(rows.texts.get("inspector.lag"), old.lagMillis(), 500, 5),
                slide(rows.texts.get("inspector.jitter"), old.jitterMillis(), 100, 1),
                slide(rows.texts.get("inspector.loss"), old.lossPercent(), 50, 1),
                old.duplicationPercent());
        if (!wanted.equals(old)) {
            network.setConditions(wanted);
        }
    }

    private double slide(String label, double value, float most, float step) {
        float moved = ui.slider(label, (float) value, 0, most, step);
        return moved == (float) value ? value : moved;
    }

    private void fillClasses(String direction) {
        List<Map.Entry<StateClass, Series>> classes = bytesByClass.entrySet().stream()
                .sorted(Comparator.comparing(each -> -each.getValue().mean(Series.LENGTH)))
                .toList();
        graph(
                rows.texts.get("inspector.graph.classes"),
                direction,
                classes.stream().limit(COLORS.size()).map(Map.Entry::getValue).toArray(Series[]::new));
        for (int i = 0; i < classes.size(); i++) {
            Color color = i < COLORS.size() ? COLORS.get(i) : ui.style().muted();
            caption(
                    classes.get(i).getKey().simpleName(),
                    color,
                    rate(classes.get(i).getValue()));
        }
    }

    private void graph(String name, String figures, Series... lines) {
        caption(name, ui.style().text(), figures);
        ui.area(HEIGHT, (canvas, area) -> {
            canvas.fillBox(Colors.BLACK.withAlpha(0.35f), area.width() / 2, HEIGHT / 2, area.width(), HEIGHT);
            float ceiling = 0;
            for (Series line : lines) {
                ceiling = Math.max(ceiling, line.peak());
            }
            for (int i = 0; i < lines.length; i++) {
                lines[i].draw(canvas, area, COLORS.get(i), ceiling);
            }
        });
    }

    private void caption(String name, Color color, String figures) {
        ui.row(2, 3);
        ui.label(name, color, Align.LEFT);
        ui.label(figures, ui.style().muted(), Align.RIGHT);
    }

    private static String rate(Series bytes) {
        float mean = bytes.mean(SAMPLES_A_SECOND);
        return mean < 1000 ? format("%.0f B/s", mean) : format("%.1f kB/s", mean / 1000);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
