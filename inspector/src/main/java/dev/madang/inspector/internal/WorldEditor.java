package dev.madang.inspector.internal;

import dev.madang.app.internal.launch.MatchControls;
import dev.madang.desktop.settings.Texts;
import dev.madang.internal.engine.Engine;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.Simulation;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * The one way in which the inspector changes a world. It waits for the gap between two steps, where a recording notes the
 * outcome, so that a replay still verifies.
 */
final class WorldEditor {
    /** Why the last edit was refused, or empty. */
    String problem = "";

    private final MatchControls match;
    private final Texts texts;

    WorldEditor(MatchControls match, Texts texts) {
        this.texts = texts;
        this.match = match;
    }

    boolean mayEdit() {
        Simulation simulation = match.simulation();
        return simulation != null && simulation.world().hasAuthority() && match.replay() == null;
    }

    void later(Consumer<Simulation> change) {
        Simulation simulation = match.simulation();
        if (simulation != null && mayEdit()) {
            simulation.world().betweenSteps(change);
        }
    }

    /** Changes an actor, unless that throws an {@link IllegalArgumentException}, which is then the problem. */
    void edit(long actorId, BiConsumer<Simulation, Actor> change) {
        later(simulation -> {
            try {
                Actor actor = Ref.withId(actorId).get(simulation.world());
                if (actor != null) {
                    change.accept(simulation, actor);
                    Engine.of(simulation).inspection().forgetFuture();
                }
                problem = "";
            } catch (IllegalArgumentException e) {
                problem = e instanceof Refusal refusal ? refusal.explain(texts) : String.valueOf(e.getMessage());
            }
        });
    }
}
