package dev.madang.net.internal.server;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.Presenter;
import dev.madang.internal.engine.ServerLimits;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.engine.TimeState;
import dev.madang.internal.players.Person;
import dev.madang.internal.record.Recipient;
import dev.madang.net.Admission;
import dev.madang.net.EndReason;
import dev.madang.net.internal.identity.Identity;
import dev.madang.net.internal.wire.BitReader;
import dev.madang.net.internal.wire.Channel;
import dev.madang.net.internal.wire.Hello;
import dev.madang.net.internal.wire.IdentityProof;
import dev.madang.net.internal.wire.InputPacket;
import dev.madang.net.internal.wire.Join;
import dev.madang.net.internal.wire.MalformedPacket;
import dev.madang.net.internal.wire.Message;
import dev.madang.net.internal.wire.PacketKind;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.Receipt;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.internal.wire.Welcome;
import dev.madang.net.transport.Link;
import dev.madang.world.Controller;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The server's side of one client, from the handshake on. It outlasts a lost link for as long as the player waits. */
final class ClientConnection {
    private static final int HANDSHAKE_SECONDS = 30;
    private static final int STUCK_SECONDS = 30;
    private static final int MAX_UNCONFIRMED_REMOVALS = 8192;
    private static final long MAX_WAITING_BYTES = 96 << 20;
    /** Reading is paid for in bytes, and a packet costs at least a few, so a flood waits in the transport. */
    private static final int BYTES_PER_SECOND = 256 << 10;

    private static final int BYTES_PER_PACKET = 128;

    final Channel channel;

    private final ServerContext context;
    private final Engine engine;
    private final InputBuffer inputs;
    private final ViewReports views = new ViewReports();
    private final MessageQueue inbox;
    private final Replicator replicator;
    private final MessageSender messageSender;

    private Hello hello;
    private SessionTable.@Nullable Session session;
    private @Nullable CompletableFuture<Admission> admission;
    private @Nullable Join join;

    /** Whether its link is lost, and the client may yet bring another. */
    private boolean away;

    /** Whether it only brought a link for an earlier connection. */
    private boolean handedOver;

    private long receipted;
    private double secondsSinceReceipt;
    private InterestSet interest;
    /** Whether the client has answered the newest hello. Until then only the stream is used, as a datagram could overtake it. */
    private boolean answered;
    /** The player that the client has been told it is. */
    private long welcomedAs;
    /** The rules of the level that it was told so in. */
    private long rulesId;

    private List<OutgoingMessage> carriedOver = List.of();

    private StateHeader.@Nullable Echo echo;
    private long newestStamp = -1;
    private long frame;
    private double readable = BYTES_PER_SECOND;
    private double secondsWaiting;
    private double secondsWithRemovals;

    ClientConnection(Link link, ServerContext context, Hello hello) {
        this.context = context;
        this.hello = hello.with(context.sessions().newChallenge());
        engine = context.engine();
        channel = new Channel(link, true);
        inputs = new InputBuffer(engine.catalog(), hello.tickRate(), context.refusals());
        inbox = new MessageQueue(engine, context.refusals());
        replicator = new Replicator(channel, hello, context);
        messageSender = new MessageSender(channel, hello.classes(), context.netActors(), replicator);
        interest = new InterestSet(engine, context.netActors(), replicator, hello.tickRate());
        channel.sendReliable(this.hello.encode());
    }

    boolean hasJoined() {
        return session != null;
    }

    boolean isOver() {
        return channel.closedBecause() != null && !(channel.isLost() && session != null);
    }

    Controller controller() {
        return pawn -> inputs.take(frame, pawn);
    }

    /** Returns the inputs that have arrived for the frames to come. */
    List<Optional<StepInput.Input>> upcomingInputs() {
        return away ? List.of() : inputs.after(frame);
    }

    /** Returns what this client is to an actor, or null if it lacks it. */
    @Nullable
    Recipient recipientOf(NetActor actor) {
        return replicator.recipientOf(actor);
    }

    void attach(SessionTable.Session admitted) {
        session = admitted;
    }

    /** Goes on over the link of a new connection, and tells whether it could. */
    boolean resume(ClientConnection newChannel, long reliableCount) {
        try {
            channel.resume(newChannel.channel, reliableCount);
        } catch (MalformedPacket e) {
            return false;
        }
        newChannel.handedOver = true;
        away = false;
        replicator.resetSendRate();
        return true;
    }

    /**
     * Sends the last messages of a level, and has the client start over with an empty world. A client that was never in
     * that level gets them in the next. Call it inside {@link Presenter#readOnly}.
     */
    void restart(Hello next, List<OutgoingMessage> finalMessages, TimeState timeState) {
        if (welcomedAs != 0 && isSeated()) {
            replicator.applyAcknowledgement();
            interest.considerEnded(frame);
            send(finalMessages, timeState);
        } else {
            carriedOver = finalMessages;
        }
        hello = next.with(hello.challenge());
        answered = false;
        welcomedAs = 0;
        newestStamp = -1;
        echo = null;
        views.clear();
        replicator.clear();
        interest = new InterestSet(engine, context.netActors(), replicator, hello.tickRate());
        channel.sendReliable(hello.encode());
    }

    /** Takes in what the client has sent, before the world steps to {@code frame}, {@code seconds} after the last. */
    void receive(long frame, double seconds) {
        this.frame = frame;
        replicator.elapse(seconds);
        readable = Math.min(BYTES_PER_SECOND, readable + BYTES_PER_SECOND * seconds);
        try {
            for (int bytes; readable > 0 && (bytes = channel.receive(this::receive)) >= 0; ) {
                readable -= bytes + BYTES_PER_PACKET;
            }
            ViewReports.Dated view = views.at(frame);
            if (view != null && session != null) {
                int waiting = (int) Math.max(0, inputs.newestFrame() - frame);
                session.seat.setSight(interest.neighbours.sightOf(view.report(), view.frame(), waiting));
            }
            // A client that has left has no more inputs to wait for, and its last messages still count.
            inbox.run(channel.closedBecause() == null ? frame : Long.MAX_VALUE, seconds, playerId());
        } catch (RuntimeException e) {
            context.refusals().log(Level.ERROR, "Game code threw on what a client sent, so that client is dropped", e);
            channel.close("the server could not handle what this client sent");
        }
        if (join != null && admission != null && admission.isDone() && channel.closedBecause() == null) {
            admit(join, admission);
            admission = null;
        }
        if (channel.isLost() && session != null && !away) {
            away = true;
            context.sessions().suspend(session);
        }
        sendReceipt(seconds);
        enforceLimits(seconds);
    }

    /** Call it inside {@link Presenter#readOnly}. */
    void sendSnapshot(List<OutgoingMessage> messages, TimeState timeState, ServerLimits limits) {
        List<OutgoingMessage> earlier = carriedOver;
        carriedOver = List.of();
        if (session == null || !isSeated()) {
            return;
        }
        long playerId = playerId();
        // A rewind or a load may have put this client behind another player.
        if (welcomedAs != playerId) {
            welcomedAs = playerId;
            rulesId = engine.server().rulesId();
            int seconds = (int) Math.max(0, limits.reconnectSeconds());
            channel.sendReliable(new Welcome(playerId, session.token(), seconds).encode());
        }
        replicator.applyAcknowledgement();
        interest.update(playerId, frame, limits.predictionBudget());
        send(earlier, timeState);
        send(messages, timeState);
        if (away || !answered) {
            replicator.skipSnapshot(frame);
        } else {
            replicator.sendSnapshot(frame, timeState, echo, interest, limits.bytesPerSecond());
            echo = null;
        }
    }

    /** Lets go of all that a closed connection held. */
    void finish() {
        replicator.clear();
        String reason = String.valueOf(channel.closedBecause());
        context.refusals().clients +=
                away || handedOver || channel.isLost() || reason.equals(Protocol.PLAYER_QUIT) ? 0 : 1;
        if (session != null) {
            context.sessions().end(session, this);
        } else if (!handedOver) {
            context.refusals().log(Level.INFO, "A client was turned away: " + reason, null);
        }
    }

    /** Shows the projections that are kept for this client alone. */
    void showWords(Consumer<int[]> marker) {
        replicator.showWords(marker);
    }

    long playerId() {
        return session == null ? 0 : session.seat.playerId();
    }

    private boolean isSeated() {
        return playerId() != 0 && !isOver();
    }

    private void send(List<OutgoingMessage> messages, TimeState timeState) {
        messages.forEach(outgoing -> messageSender.send(outgoing, welcomedAs, rulesId, answered, frame, timeState));
    }

    private void admit(Join asked, CompletableFuture<Admission> answer) {
        Admission verdict = answer.exceptionally(this::failed).join();
        String refusal = verdict.refusal();
        if (refusal != null) {
            channel.close(EndReason.REFUSED, refusal);
            return;
        }
        String identity = IdentityProof.idOf(asked.proof().publicKey());
        context.sessions()
                .admit(this, asked, new Person(() -> identity, verdict.name(), Person.tidyName(asked.name())));
    }

    /** A lost receipt only makes the client keep its packets until the next. */
    private void sendReceipt(double seconds) {
        secondsSinceReceipt += seconds;
        if (secondsSinceReceipt >= 1 && channel.reliableIn() > Math.max(1, receipted)) {
            secondsSinceReceipt = 0;
            receipted = channel.reliableIn();
            channel.sendDatagram(new Receipt(receipted).encode());
        }
    }

    private Admission failed(Throwable cause) {
        context.refusals().log(Level.ERROR, "The authenticator failed", cause);
        return Admission.refused("the server could not check this client's credentials");
    }

    private void enforceLimits(double seconds) {
        boolean waiting = !away && (session == null || !answered || channel.bytesWaiting() > 0);
        secondsWaiting = waiting ? secondsWaiting + seconds : 0;
        secondsWithRemovals = !away && replicator.unconfirmedRemovals() > MAX_UNCONFIRMED_REMOVALS
                ? secondsWithRemovals + seconds
                : 0;
        if (session != null && playerId() == 0) {
            channel.close(EndReason.KICKED, session.seat.removalReason());
        } else if ((session == null || !answered) && secondsWaiting > HANDSHAKE_SECONDS) {
            channel.close("the handshake took more than " + HANDSHAKE_SECONDS + " seconds");
        } else if (Math.max(secondsWaiting, secondsWithRemovals) > STUCK_SECONDS
                || channel.bytesWaiting() > MAX_WAITING_BYTES) {
            channel.close("this client stopped reading what the server sends");
        }
    }

    private void receive(PacketKind kind, BitReader in, boolean reliable) {
        switch (kind) {
            case JOIN -> receive(Join.read(in));
            case INPUT -> receive(InputPacket.read(in, hello.classes()));
            case MESSAGE -> {
                Message message = channel.readMessage(in, reliable, hello.classes());
                if (message != null && session != null) {
                    inbox.add(message);
                }
            }
            default -> throw new MalformedPacket("a client cannot send " + kind);
        }
    }

    private void receive(Join answer) {
        answered |= answer.epoch() == hello.epoch();
        if (join != null) {
            return;
        }
        join = answer;
        if (Identity.verify(answer.proof(), channel.serverPin(), hello.challenge())) {
            admission =
                    context.authenticator().authenticate(answer.credentials()).toCompletableFuture();
        } else {
            channel.close("this client could not prove its identity to this server");
        }
    }

    private void receive(InputPacket packet) {
        if (channel.acknowledge(packet.reliableCount()) && session != null && answered) {
            secondsWaiting = 0;
        }
        if (session == null || packet.epoch() != hello.epoch()) {
            return;
        }
        replicator.acknowledge(packet);
        int maxLead = Protocol.maxLead(hello.tickRate(), engine.state().time().timeScale());
        inputs.add(packet, frame, maxLead);
        if (packet.stamp() > newestStamp) {
            newestStamp = packet.stamp();
            echo = new StateHeader.Echo(packet.stamp(), frame, inputs.newestFrame());
            views.add(packet.frame(), packet.view(), frame + 2L * maxLead);
        }
    }
}
