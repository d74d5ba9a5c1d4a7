package dev.madang.world;

import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.engine.Outbox;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.record.ActorIds;
import dev.madang.internal.record.StateClass;
import dev.madang.state.Route;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides where a message runs: here and now, here but later, in another process, or nowhere. */
final class Messenger {
    private record Delivery(Actor actor, Object part, StateClass partClass, MessageHandler handler, Object message) {
        StepInput.Message asEvent() {
            return new StepInput.Message(actor.id, partClass, handler.route(), message);
        }
    }

    private final World world;
    /** From a player in this process to the server in it. */
    private final List<Runnable> toServer = new ArrayList<>();
    /** From the server in this process to a player in it. */
    private final List<Runnable> toPlayer = new ArrayList<>();

    private @Nullable Outbox outbox;

    Messenger(World world) {
        this.world = world;
    }

    void setOutbox(Outbox outbox) {
        this.outbox = outbox;
        world.recorder.captureEveryStep();
    }

    boolean isNetworked() {
        return outbox != null;
    }

    void send(Actor actor, Object message) {
        Delivery delivery = route(actor, message);
        if (delivery == null) {
            throw new IllegalArgumentException(actor + " has no @Rpc method that takes a "
                    + message.getClass().getSimpleName() + "; add one to it or to a component");
        }
        if (actor.slot < 0) {
            return;
        }
        if (delivery.handler.route() == Route.SERVER) {
            sendToServer(delivery);
        } else if (delivery.handler.route() == Route.COSMETIC) {
            sendCosmetic(delivery);
        } else if (world.hasAuthority()) {
            sendFromServer(delivery);
        }
    }

    /** Runs a message that came from another process. */
    void deliver(long actorId, Object message, Route route) {
        Actor actor = world.actors.find(actorId);
        Delivery delivery = actor == null ? null : route(actor, message);
        if (delivery == null || delivery.handler.route() != route) {
            return;
        }
        if (world.hasAuthority()) {
            world.journal.run(delivery.asEvent(), () -> run(delivery));
        } else {
            world.journal.noteShown(delivery.asEvent());
            world.recorder.readOnly(() -> run(delivery), null);
        }
    }

    void deliverToServer() {
        for (int i = 0; i < toServer.size(); i++) {
            toServer.get(i).run();
        }
        toServer.clear();
    }

    boolean hasWorkForPlayer() {
        return !toPlayer.isEmpty();
    }

    void deliverToPlayer() {
        for (int i = 0; i < toPlayer.size(); i++) {
            toPlayer.get(i).run();
        }
        toPlayer.clear();
    }

    private void sendToServer(Delivery delivery) {
        Actor actor = delivery.actor;
        Player owner = (Player) world.actors.find(actor.ownerId);
        if (world.hasAuthority() && world.phase.simulates()) {
            // A remote owner runs this same code, and its message is the one that counts.
            if (owner == null || !owner.remote) {
                run(delivery);
            }
        } else if (world.hasAuthority() && owner != null && !owner.remote) {
            long actorId = actor.id;
            long senderId = owner.id;
            toServer.add(() -> {
                Actor target = world.actors.find(actorId);
                if (target != null && target.ownerId == senderId) {
                    deliver(actorId, delivery.message, Route.SERVER);
                }
            });
        } else if (!world.hasAuthority() && actor.isLocallyOwned()) {
            post(delivery);
        } else {
            world.warnings.once(
                    "owner " + delivery.handler.method(),
                    actor + ": dropped a message for " + delivery.handler.method()
                            + ", which only the actor's owner may send; send it through the player or its pawn");
        }
    }

    private void sendFromServer(Delivery delivery) {
        if (world.phase == Phase.PRESENTING) {
            // Clients run this same code and cannot send it either.
            return;
        }
        Player owner = (Player) world.actors.find(delivery.actor.ownerId);
        if (delivery.handler.route() == Route.MULTICAST) {
            post(delivery);
            noteShown(delivery);
            run(delivery);
        } else if (owner != null && owner.remote) {
            post(delivery);
        } else if (owner != null && owner.connected && !owner.bot && !world.resimulating) {
            toPlayer.add(() -> run(delivery));
        }
    }

    private void sendCosmetic(Delivery delivery) {
        if (world.phase == Phase.PRESENTING) {
            run(delivery);
        } else if (world.hasAuthority() && !world.resimulating) {
            post(delivery);
            noteShown(delivery);
            toPlayer.add(() -> run(delivery));
        } else if (!world.hasAuthority() && world.phase == Phase.TICK && !ActorIds.isLocal(delivery.actor.id)) {
            Cosmetics.Entry entry = world.cosmetics.predict(
                    delivery.actor,
                    Cosmetics.Kind.of(delivery.handler, delivery.handler.codec().encode(delivery.message)));
            if (entry != null) {
                world.journal.noteShown(delivery.asEvent());
                toPlayer.add(() -> {
                    world.cosmetics.showing = entry;
                    run(delivery);
                    world.cosmetics.showing = null;
                });
            }
        }
    }

    private void noteShown(Delivery delivery) {
        if (!world.resimulating) {
            world.journal.noteShown(delivery.asEvent());
        }
    }

    private void post(Delivery delivery) {
        if (outbox != null && !world.resimulating && !delivery.actor.clientLocal) {
            outbox.send(delivery.actor, delivery.partClass, delivery.handler, delivery.message);
        }
    }

    private void run(Delivery delivery) {
        world.faults.call(delivery.actor, () -> delivery.handler.method().call(delivery.part, delivery.message));
    }

    private static @Nullable Delivery route(Actor actor, Object message) {
        MessageHandler own = actor.stateClass().handlerOf(message);
        if (own != null) {
            return new Delivery(actor, actor, actor.stateClass(), own, message);
        }
        for (Component component : actor.components) {
            MessageHandler handler = component.stateClass().handlerOf(message);
            if (handler != null) {
                return new Delivery(actor, component, component.stateClass(), handler, message);
            }
        }
        return null;
    }
}
