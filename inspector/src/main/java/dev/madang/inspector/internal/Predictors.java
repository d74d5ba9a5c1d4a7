package dev.madang.inspector.internal;

import dev.madang.app.internal.launch.MatchControls;
import dev.madang.app.internal.launch.NetworkStatus;
import dev.madang.desktop.settings.Texts;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Recipient;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Simulation;
import java.util.ArrayList;
import java.util.List;

/** Says who predicts an actor. A server knows that of every client, and a client only of itself. */
final class Predictors {
    private final MatchControls match;
    private final Texts texts;

    Predictors(MatchControls match, Texts texts) {
        this.texts = texts;
        this.match = match;
    }

    /** Returns a line for each client that predicts an actor, or one that says that none does; none in a game that is not networked. */
    List<String> of(Simulation simulation, long actorId) {
        NetworkStatus network = match.network();
        if (network == null) {
            return List.of();
        }
        if (!simulation.world().hasAuthority()) {
            Recipient role = Engine.of(simulation).client().roleFor(actorId);
            return List.of(
                    role.predicts()
                            ? texts.get("inspector.predicted.here", reasonFor(role))
                            : texts.get("inspector.predicted.elsewhere"));
        }
        List<String> lines = new ArrayList<>();
        network.predictorsOf(actorId).forEach((playerId, role) -> {
            Player player = Ref.<Player>withId(playerId).get(simulation.world());
            if (player != null) {
                lines.add(player.name() + ", " + reasonFor(role));
            }
        });
        return lines.isEmpty() ? List.of(texts.get("inspector.predicted.nowhere")) : lines;
    }

    private String reasonFor(Recipient role) {
        return switch (role) {
            case PREDICTOR -> texts.get("inspector.predicted.owner");
            case PEER -> texts.get("inspector.predicted.all");
            case EXTRAPOLATOR -> texts.get("inspector.predicted.physics");
            default -> texts.get("inspector.predicted.near");
        };
    }
}
