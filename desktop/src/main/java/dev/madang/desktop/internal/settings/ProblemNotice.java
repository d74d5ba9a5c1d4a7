package dev.madang.desktop.internal.settings;

import dev.madang.desktop.Anchor;
import dev.madang.desktop.Panel;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.store.Problem;
import java.util.List;
import java.util.Locale;

/** Tells the player what went wrong with a stored file. It takes no keys, and goes by itself, as a match may be on. */
final class ProblemNotice {
    private static final Panel PANEL = Panel.at(Anchor.BOTTOM).withWidth(560);
    private static final double SECONDS = 12;

    private final Stage stage;
    private final List<Problem> problems;
    private int dismissed;
    private int seen;
    private double until;

    ProblemNotice(Stage stage, List<Problem> problems) {
        this.stage = stage;
        this.problems = problems;
    }

    void show() {
        if (seen < problems.size()) {
            seen = problems.size();
            until = stage.time + SECONDS;
        }
        if (stage.time >= until) {
            dismissed = seen;
        }
        if (dismissed < seen) {
            stage.ui.panel(PANEL, () -> {
                problems.subList(dismissed, seen).forEach(this::describe);
                if (stage.ui.button(stage.texts.get("settings.dismiss"))) {
                    dismissed = seen;
                }
            });
        }
    }

    /** Puts every problem so far in the panel that is being filled. */
    void listAll() {
        problems.forEach(this::describe);
    }

    private void describe(Problem problem) {
        stage.ui.label(
                stage.texts.get("settings.problem." + problem.kind().name().toLowerCase(Locale.ROOT), problem.file()));
    }
}
