package dev.madang.inspector.internal;

import dev.madang.app.internal.launch.MatchControls;
import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.desktop.UiStyle;
import dev.madang.desktop.internal.inspect.Inspector;
import dev.madang.desktop.internal.inspect.Overlay;
import dev.madang.internal.engine.Engine;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec3;
import dev.madang.physics.Edge;
import dev.madang.physics.Physics;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.Simulation;
import dev.madang.world.Transform;
import java.util.List;

/** One match's inspector. It exists from the first F3 on, and does nothing while closed. Main thread only. */
final class PanelInspector implements Inspector {
    private static final int MOST_EDGES = 6000;
    private static final UiStyle STYLE = UiStyle.DEFAULT
            .withTextSize(12)
            .withCorner(4)
            .withColors(
                    UiStyle.DEFAULT.background().withAlpha(0.94f), UiStyle.DEFAULT.text(), UiStyle.DEFAULT.accent());
    private static final Panel LEFT =
            Panel.at(Anchor.TOP_LEFT).withWidth(270).withMargin(8, 8).withStyle(STYLE);
    private static final Panel RIGHT =
            Panel.at(Anchor.TOP_RIGHT).withWidth(310).withMargin(8, 8).withStyle(STYLE);
    private static final List<String> TABS = List.of("actors", "graphs", "tags");

    private final Ui ui;
    private final Rows rows;
    private final WorldEditor editor;
    private final TimeControls timeline;
    private final ActorTree tree;
    private final ActorPanel actorPanel;
    private final Graphs graphs;
    private final TagPanel tagPanel;
    private String tab = TABS.get(0);
    private boolean colliders;
    private boolean open;

    PanelInspector(Ui ui, MatchControls match) {
        this.ui = ui;
        rows = new Rows(ui);
        editor = new WorldEditor(match, rows.texts);
        timeline = new TimeControls(rows, editor, match);
        tree = new ActorTree(ui);
        actorPanel = new ActorPanel(rows, editor, new Predictors(match, rows.texts), tree::select);
        graphs = new Graphs(rows, match);
        tagPanel = new TagPanel(rows);
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public void toggle() {
        open = !open;
        graphs.setMeasuring(open);
        if (!open) {
            timeline.release();
        }
    }

    @Override
    public void show(Simulation simulation, Overlay overlay, double time, float windowHeight) {
        graphs.sample(Engine.of(simulation).catalog(), time);
        ui.panel(LEFT, () -> {
            timeline.fill(simulation);
            colliders = ui.checkbox(rows.texts.get("inspector.colliders"), colliders);
            fillTabs();
            switch (tab) {
                case "graphs" -> graphs.fill(simulation.world());
                case "tags" -> tagPanel.fill(Engine.of(simulation).catalog());
                default -> tree.fill(simulation, time, windowHeight);
            }
        });
        if (colliders) {
            for (Edge edge : Physics.of(simulation.world()).outlines(overlay.eye(), MOST_EDGES)) {
                overlay.drawLine(colorOf(edge.kind()), edge.from(), edge.to());
            }
        }
        Actor selected = Ref.withId(tree.selected()).get(simulation.world());
        if (selected != null) {
            mark(selected.transform(), overlay);
            ui.panel(RIGHT, () -> ui.keyed(selected.id(), () -> actorPanel.fill(simulation, selected)));
        }
    }

    private void fillTabs() {
        ui.row(1, 1, 1);
        for (String name : TABS) {
            String label = rows.texts.get("inspector." + name);
            if (name.equals(tab)) {
                ui.label(label, ui.style().accent(), Align.CENTER);
            } else if (ui.button(label)) {
                tab = name;
            }
        }
    }

    private static void mark(Transform transform, Overlay overlay) {
        Vec3 origin = transform.worldPosition();
        List<Vec3> axes = List.of(Vec3.X, Vec3.Y, Vec3.Z);
        List<Color> colors = List.of(Colors.RED, Colors.GREEN, Colors.BLUE);
        for (int i = 0; i < axes.size(); i++) {
            Vec3 arm = transform.worldRotation().rotate(axes.get(i)).times(0.07f * overlay.heightAt(origin));
            overlay.drawLine(colors.get(i), origin, origin.plus(arm));
        }
    }

    private static Color colorOf(Edge.Kind kind) {
        return Color.hex(
                switch (kind) {
                    case STATIC -> 0x35C4F0;
                    case AWAKE -> 0x3DF06E;
                    case ASLEEP -> 0xB58CFF;
                    case TRIGGER -> 0xFFD23D;
                });
    }
}
