package dev.madang.internal.actors;

import dev.madang.UserError;
import dev.madang.internal.kernel.Phase;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.record.ActorIds;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.StateClass;
import dev.madang.state.Interest;

/** The rules for which spawns a client makes ahead of the server. */
final class SpawnPrediction {
    private final StepContext context;
    private final ActorIndex actors;

    SpawnPrediction(StepContext context, ActorIndex actors) {
        this.context = context;
        this.actors = actors;
    }

    /** Tells whether a spawn gets the kind of id that a client can compute. Every peer gives the same answer. */
    boolean isPredictable(StateClass type, ActorEntry spawner) {
        return context.phase() == Phase.TICK
                && context.isPredictable(type)
                && (context.isPredictable(spawner.stateClass()) || spawner.hasPredictedPart());
    }

    /** Returns what this client is to an actor that a predictable spawn makes: an observer if it would not predict that. */
    Recipient recipientOf(StateClass type, ActorEntry spawner) {
        if (!spawner.predictedHere || spawner.predictedAs == Recipient.EXTRAPOLATOR) {
            return Recipient.OBSERVER;
        }
        if (spawner.actor.isLocallyOwned()) {
            return Recipient.PREDICTOR;
        }
        if (type.networked().interest() == Interest.OWNER_ONLY) {
            return Recipient.OBSERVER;
        }
        boolean owned = spawner.ownerId != 0;
        if (type.isPredictedByAll()
                || actors.isWholeWorldPredicted()
                || (owned && spawner.predictedAs == Recipient.PEER)) {
            return Recipient.PEER;
        }
        return owned ? Recipient.OBSERVER : Recipient.GUEST;
    }

    /** Returns the id of a predictable spawn. */
    long nextId(ActorEntry spawner, long tick) {
        if (spawner.lastSpawnStep != context.steps()) {
            spawner.lastSpawnStep = context.steps();
            spawner.spawnsInStep = 0;
        }
        long id;
        do {
            id = ActorIds.predicted(spawner.id, tick, spawner.spawnsInStep++);
        } while (actors.find(id) != null);
        return id;
    }

    /** The processor holds each predicted class to this rule, and cannot know which others a world will predict. */
    void requireMarkedFields(ActorEntry actor) {
        if (actors.isWholeWorldPredicted() && context.isPredictable(actor.stateClass())) {
            requireMarkedFields(actor.stateClass());
            for (ComponentEntry component : actor.components) {
                requireMarkedFields(component.stateClass());
            }
        }
    }

    private static void requireMarkedFields(StateClass type) {
        if (!type.isServerOnly() && !type.unmarkedFields().isEmpty()) {
            throw new UserError(
                    String.join(", ", type.unmarkedFields())
                            + " must say who sees it, because the rules are @PredictedByAll; mark it @Replicated or @ServerOnly");
        }
    }
}
