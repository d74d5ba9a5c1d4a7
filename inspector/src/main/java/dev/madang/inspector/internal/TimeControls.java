package dev.madang.inspector.internal;

import dev.madang.app.internal.launch.MatchControls;
import dev.madang.desktop.Ui;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.Inspection;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.function.ToLongFunction;

/** Pauses, steps and scrubs a live game. The pause is the world's own, so clients stop with it. */
final class TimeControls {
    private final Rows rows;
    private final Ui ui;
    private final WorldEditor editor;
    private final MatchControls match;
    private boolean pausedHere;

    TimeControls(Rows rows, WorldEditor editor, MatchControls match) {
        this.rows = rows;
        this.editor = editor;
        this.match = match;
        ui = rows.ui;
    }

    void fill(Simulation simulation) {
        World world = simulation.world();
        rows.heading(
                rows.texts.get(world.isPaused() ? "inspector.time.paused" : "inspector.time.running", world.tick()));
        if (!editor.mayEdit()) {
            rows.note(
                    match.replay() != null
                            ? rows.texts.get("inspector.time.replay")
                            : rows.texts.get("inspector.time.client"));
            return;
        }
        Inspection inspection = Engine.of(simulation).inspection();
        long reach = inspection.newestTick() - inspection.oldestTick();
        ui.row(1, 1, 1);
        if (ui.button(
                world.isPaused() ? rows.texts.get("inspector.time.resume") : rows.texts.get("inspector.time.pause"))) {
            pausedHere = !world.isPaused();
            editor.later(live -> live.world().setPaused(pausedHere));
        }
        ui.enabled(world.tick() > inspection.oldestTick(), () -> {
            if (ui.button(rows.texts.get("inspector.time.back"))) {
                seek(live -> live.world().tick() - 1);
            }
        });
        if (ui.button(rows.texts.get("inspector.time.step"))) {
            pausedHere = true;
            editor.later(TimeControls::step);
        }
        ui.enabled(reach > 0, () -> {
            float here = (float) (world.tick() - inspection.newestTick());
            long wanted = Math.round(ui.slider("", here, (float) -reach, 0, 1));
            if (wanted != world.tick() - inspection.newestTick()) {
                seek(live -> Engine.of(live).inspection().newestTick() + wanted);
            }
        });
    }

    /** Ends a pause that began here, as nothing else would show why the game stands still. */
    void release() {
        if (pausedHere) {
            pausedHere = false;
            editor.later(live -> live.world().setPaused(false));
        }
    }

    private void seek(ToLongFunction<Simulation> tick) {
        pausedHere = true;
        editor.later(live -> {
            live.world().setPaused(true);
            Engine.of(live).inspection().seek(tick.applyAsLong(live));
        });
    }

    private static void step(Simulation live) {
        World world = live.world();
        Inspection inspection = Engine.of(live).inspection();
        if (world.tick() < inspection.newestTick()) {
            inspection.seek(world.tick() + 1);
        } else {
            world.setPaused(false);
            world.betweenSteps(next -> world.setPaused(true));
        }
    }
}
