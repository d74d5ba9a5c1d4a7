package dev.madang.internal.messages;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.capture.ReadOnlyScope;
import dev.madang.internal.capture.Recorder;
import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.engine.Outbox;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.history.Journal;
import dev.madang.internal.kernel.Faults;
import dev.madang.internal.kernel.Phase;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.kernel.Warnings;
import dev.madang.internal.record.ActorIds;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.seating.PlayerBridge;
import dev.madang.state.Route;
import dev.madang.world.Player;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides where a message runs: here and now, here but later, in another process, or nowhere. */
public final class Messenger {
    private record Delivery(
            ActorEntry actor, Object part, StateClass partClass, MessageHandler handler, Object message) {
        StepInput.Message asEvent() {
            return new StepInput.Message(actor.id, partClass, handler.route(), message);
        }
    }

    private final StepContext context;
    private final ActorIndex actors;
    private final Recorder recorder;
    private final ReadOnlyScope readOnly;
    private final Journal journal;
    private final Faults faults;
    private final Cosmetics cosmetics;
    private final Warnings warnings;
    /** From a player in this process to the server in it. */
    private final List<Runnable> toServer = new ArrayList<>();
    /** From the server in this process to a player in it. */
    private final List<Runnable> toPlayer = new ArrayList<>();

    private @Nullable Outbox outbox;

    public Messenger(
            StepContext context,
            ActorIndex actors,
            Recorder recorder,
            ReadOnlyScope readOnly,
            Journal journal,
            Faults faults,
            Cosmetics cosmetics,
            Warnings warnings) {
        this.context = context;
        this.actors = actors;
        this.recorder = recorder;
        this.readOnly = readOnly;
        this.journal = journal;
        this.faults = faults;
        this.cosmetics = cosmetics;
        this.warnings = warnings;
    }

    public void setOutbox(Outbox outbox) {
        this.outbox = outbox;
        recorder.captureEveryStep();
    }

    public boolean isNetworked() {
        return outbox != null;
    }

    public void send(ActorEntry actor, Object message) {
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
        } else if (context.hasAuthority()) {
            sendFromServer(delivery);
        }
    }

    /** Runs a message that came from another process. */
    public void deliver(long actorId, Object message, Route route) {
        ActorEntry actor = actors.find(actorId);
        Delivery delivery = actor == null ? null : route(actor, message);
        if (delivery == null || delivery.handler.route() != route) {
            return;
        }
        if (context.hasAuthority()) {
            journal.run(delivery.asEvent(), () -> run(delivery));
        } else {
            journal.noteShown(delivery.asEvent());
            readOnly.run(() -> run(delivery), null);
        }
    }

    public void deliverToServer() {
        for (int i = 0; i < toServer.size(); i++) {
            toServer.get(i).run();
        }
        toServer.clear();
    }

    public boolean hasWorkForPlayer() {
        return !toPlayer.isEmpty() || cosmetics.hasWaiting();
    }

    public void deliverToPlayer() {
        for (int i = 0; i < toPlayer.size(); i++) {
            toPlayer.get(i).run();
        }
        toPlayer.clear();
        cosmetics.showDue();
    }

    private void sendToServer(Delivery delivery) {
        ActorEntry actor = delivery.actor;
        Player owner = (Player) actors.findActor(actor.ownerId);
        if (context.hasAuthority() && context.phase().simulates()) {
            // A remote owner runs this same code, and its message is the one that counts.
            if (owner == null || !PlayerBridge.INSTANCE.isRemote(owner)) {
                run(delivery);
            }
        } else if (context.hasAuthority() && owner != null && !PlayerBridge.INSTANCE.isRemote(owner)) {
            long actorId = actor.id;
            long senderId = owner.id();
            toServer.add(() -> {
                ActorEntry target = actors.find(actorId);
                if (target != null && target.ownerId == senderId) {
                    deliver(actorId, delivery.message, Route.SERVER);
                }
            });
        } else if (!context.hasAuthority() && actor.actor.isLocallyOwned()) {
            post(delivery);
        } else if (context.hasAuthority() || context.isPresenting() || !isGuessing()) {
            warnings.once(
                    "owner " + delivery.handler.method(),
                    actor + ": dropped a message for " + delivery.handler.method()
                            + ", which only the actor's owner may send; send it through the player or its pawn");
        }
    }

    /** Tells whether the running code is of an actor that this client predicts and does not own. Its owner sends its messages. */
    private boolean isGuessing() {
        ActorEntry running = context.running();
        return running != null && !running.actor.isLocallyOwned();
    }

    private void sendFromServer(Delivery delivery) {
        if (context.isPresenting()) {
            // Clients run this same code and cannot send it either.
            return;
        }
        Player owner = (Player) actors.findActor(delivery.actor.ownerId);
        if (delivery.handler.route() == Route.MULTICAST) {
            post(delivery);
            noteShown(delivery);
            run(delivery);
        } else if (owner != null && PlayerBridge.INSTANCE.isRemote(owner)) {
            post(delivery);
        } else if (owner != null && owner.isConnected() && !owner.isBot() && !context.isResimulating()) {
            toPlayer.add(() -> run(delivery));
        }
    }

    private void sendCosmetic(Delivery delivery) {
        if (context.isPresenting()) {
            run(delivery);
        } else if (context.hasAuthority() && !context.isResimulating()) {
            post(delivery);
            noteShown(delivery);
            toPlayer.add(() -> run(delivery));
        } else if (!context.hasAuthority() && context.phase() == Phase.TICK && !ActorIds.isLocal(delivery.actor.id)) {
            Cosmetics.Entry entry = cosmetics.predict(
                    delivery.actor,
                    Cosmetics.Kind.of(delivery.handler, delivery.handler.codec().encode(delivery.message)));
            if (entry != null) {
                journal.noteShown(delivery.asEvent());
                cosmetics.showWhenDrawn(entry, () -> run(delivery));
            }
        }
    }

    private void noteShown(Delivery delivery) {
        if (!context.isResimulating()) {
            journal.noteShown(delivery.asEvent());
        }
    }

    private void post(Delivery delivery) {
        if (outbox != null && !context.isResimulating() && !delivery.actor.clientLocal) {
            outbox.send(delivery.actor.actor, delivery.partClass, delivery.handler, delivery.message);
        }
    }

    private void run(Delivery delivery) {
        faults.call(delivery.actor, () -> delivery.handler.method().call(delivery.part, delivery.message));
    }

    private static @Nullable Delivery route(ActorEntry actor, Object message) {
        MessageHandler own = actor.stateClass().handlerOf(message);
        if (own != null) {
            return new Delivery(actor, actor.actor, actor.stateClass(), own, message);
        }
        for (ComponentEntry component : actor.components) {
            MessageHandler handler = component.stateClass().handlerOf(message);
            if (handler != null) {
                return new Delivery(actor, component.component, component.stateClass(), handler, message);
            }
        }
        return null;
    }
}
