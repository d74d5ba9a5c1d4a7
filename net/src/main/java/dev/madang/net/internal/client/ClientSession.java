package dev.madang.net.internal.client;

import dev.madang.UserError;
import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.net.internal.wire.BitReader;
import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.Channel;
import dev.madang.net.internal.wire.Hello;
import dev.madang.net.internal.wire.InputPacket;
import dev.madang.net.internal.wire.MalformedPacket;
import dev.madang.net.internal.wire.Message;
import dev.madang.net.internal.wire.PacketKind;
import dev.madang.net.internal.wire.PredictionNotes;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.Receipt;
import dev.madang.net.internal.wire.SequenceWindow;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.internal.wire.ViewReport;
import dev.madang.net.transport.Link;
import dev.madang.state.Route;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import it.unimi.dsi.fastutil.longs.LongArrayFIFOQueue;
import org.jspecify.annotations.Nullable;

/** A client from the moment it has agreed on classes with the server. */
final class ClientSession {
    /** A packet of this size has room for every input as it is. A larger one is made smaller. */
    private static final int SMALL_PACKET_BITS = 40 * Byte.SIZE;

    private final Simulation simulation;
    final ClientClock clock;
    final Prediction prediction;

    private final Channel channel;
    private final Hello hello;
    private final Engine engine;
    final Replicas replicas;
    private final SnapshotInterpolation interpolation;
    private final InputHistory inputs;
    private final DrawnErrors drawnErrors;
    private final SequenceWindow received = new SequenceWindow();
    private final FrameTicks frameTicks = new FrameTicks();

    /** For each of the last few packets with new inputs, the frame before the first of those. */
    private final LongArrayFIFOQueue sentFrames = new LongArrayFIFOQueue();

    private long playerId;
    private long newestFrame;
    private @Nullable StateHeader justArrived;
    private @Nullable StateHeader justEchoed;
    private double ticksSinceSending;
    private boolean playing;

    /** After a reconnect, the frame that a snapshot must be newer than for play to go on; otherwise -1. */
    private long staleFrame = -1;

    ClientSession(Channel channel, Hello hello, Simulation simulation, Controller controller, PredictionStats stats) {
        this.channel = channel;
        this.hello = hello;
        this.simulation = simulation;
        newestFrame = hello.frame();
        engine = Engine.of(simulation);
        clock = new ClientClock(hello.tickRate(), hello.frame());
        replicas = new Replicas(hello.classes(), hello.tickRate());
        inputs = new InputHistory(controller, engine.catalog());
        prediction = new Prediction(simulation, replicas, inputs, stats);
        interpolation = new SnapshotInterpolation(engine, replicas, prediction.handovers);
        drawnErrors = new DrawnErrors(engine, replicas, stats);
        engine.messages().setOutbox(this::post);
    }

    boolean isPlaying() {
        return playing && staleFrame < 0;
    }

    /** Notes that the channel has a new link. */
    void resume() {
        staleFrame = Math.max(0, newestFrame);
    }

    void welcome(long id) {
        playerId = id;
        prediction.playerId = id;
        engine.client().setLocalPlayer(id, inputs);
    }

    /** Runs the messages that have arrived, since the moment that they were for will never be shown. */
    void finish() {
        if (playing || showEssentials(Double.MAX_VALUE, Double.MAX_VALUE)) {
            interpolation.advance(Double.MAX_VALUE, channel.reliableIn(), newestFrame);
        }
    }

    void receive(PacketKind kind, BitReader in, boolean reliable) {
        switch (kind) {
            case STATE -> receiveState(in, reliable);
            case MESSAGE -> {
                Message message = channel.readMessage(in, reliable, hello.classes());
                if (message == null || wasPredicted(message)) {
                    return;
                }
                if (message.handler().route() == Route.COSMETIC && isDrawnAhead(message.actorId())) {
                    interpolation.addAhead(message);
                } else if (reliable) {
                    interpolation.addReliable(message, channel.reliableIn());
                } else {
                    interpolation.addUnreliable(message);
                }
            }
            case INPUT -> receiveNotes(PredictionNotes.read(in, hello.classes()));
            case RECEIPT -> channel.acknowledge(Receipt.read(in).reliableCount());
            default -> throw new MalformedPacket("a server cannot send " + kind + " now");
        }
    }

    /**
     * Runs the frames that are due once {@code ticks} of time have passed and the packets have been received.
     *
     * @param stepper is handed each frame to run, and may decline the rest
     */
    void advance(double ticks, Client.Stepper stepper) {
        synchronise();
        staleFrame = prediction.completeFrame() > staleFrame ? -1 : staleFrame;
        if (!playing) {
            tryToStart();
        } else if (isPlaying() && clock.advance(ticks, prediction.completeFrame())) {
            prediction.jumpTo((long) clock.predicted() - 1);
        }
        long before = newestInput();
        for (boolean more = isPlaying(); more && prediction.frame() + 1 <= clock.predicted(); ) {
            more = stepper.run(this::step);
        }
        // Acknowledgements and clock stamps flow even while no frame runs.
        ticksSinceSending += ticks;
        if (newestInput() > before || ticksSinceSending >= 2) {
            ticksSinceSending = 0;
            sendInputs((int) (newestInput() - before));
        }
    }

    private void step() {
        prediction.reconcile();
        double shown = clock.shownDuring(prediction.frame() + 1);
        engine.presenter().setShownTick(frameTicks.at(shown));
        interpolation.advance(shown, channel.reliableIn(), newestFrame);
        prediction.handovers.rebase(prediction.checkedFrame(), newestFrame);
        askForInputDelay();
        inputs.setDelay(clock.inputDelay());
        engine.client().setInputDelay(clock.inputDelay());
        prediction.step(2 * clock.maxLead());
        prediction.handovers.advance(prediction.frame(), shown);
        drawnErrors.settle(shown, newestFrame);
        drawnErrors.noteFrame(prediction.frame(), prediction.history.changing(), playerId);
    }

    private void askForInputDelay() {
        clock.wantInputDelay(engine.client().inputDelay(clock.steadyRoundTripSeconds()));
    }

    private long newestInput() {
        return Math.max(prediction.frame(), inputs.newestFrame());
    }

    private boolean isDrawnAhead(long actorId) {
        return Records.exists(prediction.history.at(actorId, prediction.checkedFrame()))
                || prediction.handovers.contains(actorId);
    }

    private void receiveNotes(PredictionNotes notes) {
        if (notes.frame() >= Math.max(hello.frame(), newestFrame - Protocol.WINDOW)) {
            prediction.notesArrived(notes);
        }
    }

    private boolean wasPredicted(Message message) {
        long tick = message.frame() - prediction.frame() + simulation.world().tick();
        return message.handler().route() == Route.COSMETIC
                && engine.client().confirmCosmetic(message.actorId(), message.handler(), message.words(), tick);
    }

    private void synchronise() {
        if (justArrived != null) {
            clock.snapshotArrived(justArrived);
        }
        if (justEchoed != null && justEchoed.echo() != null) {
            clock.echoArrived(justEchoed.echo(), justEchoed.frame());
            inputs.acknowledge(justEchoed.echo().newestInput());
        }
        justArrived = null;
        justEchoed = null;
    }

    /** Game code may ask for the rules and its player at once, so both must be here before any runs. */
    private boolean showEssentials(double shown, double predicted) {
        interpolation.showActors(shown, newestFrame);
        // Interpolation leaves them out if they are predicted.
        for (Replica replica : replicas.predictable) {
            Replica.Sample sample = replica.at(predicted);
            if (sample != null && sample.isPredicted() && (replica.id == playerId || isRules(sample.projection()))) {
                ServerDataGuard.check(() -> engine.client().apply(sample.projection(), sample.recipient()));
            }
        }
        return Records.exists(engine.state().lastRecord(playerId))
                && simulation.world().first(GameRules.class) != null;
    }

    private boolean isRules(int[] projection) {
        return GameRules.class.isAssignableFrom(
                engine.catalog().byHash(Records.classHash(projection)).type());
    }

    private void tryToStart() {
        if (playerId != 0
                && clock.isSynchronised()
                && prediction.completeFrame() >= 0
                && showEssentials((double) newestFrame, (double) prediction.completeFrame())) {
            playing = true;
            askForInputDelay();
            clock.start(newestFrame, prediction.completeFrame());
            prediction.jumpTo((long) clock.predicted() - 1);
        }
    }

    private void receiveState(BitReader in, boolean reliable) {
        StateHeader header = StateHeader.read(in);
        if (!reliable
                && (!received.isNew(header.sequence())
                        || header.frame() < Math.max(hello.frame(), newestFrame - Protocol.WINDOW))) {
            return;
        }
        replicas.readEntries(in, header, reliable, newestFrame);
        prediction.packetArrived(header, 2 * clock.maxLead());
        frameTicks.add(header.frame(), header.timeState());
        if (!reliable) {
            clock.datagramArrived(header.sequence() - received.newest() - 1);
            received.add(header.sequence());
            if (header.frame() > newestFrame) {
                newestFrame = header.frame();
                justArrived = header;
            }
            justEchoed = header.echo() != null && header.frame() == newestFrame ? header : justEchoed;
        }
    }

    private ViewReport viewReport() {
        int delay = (int) (newestInput() - prediction.frame());
        int guessed = playing ? (int) (prediction.frame() - prediction.checkedFrame()) : 0;
        return new ViewReport(clock.viewDelay() + delay, delay, guessed, prediction.handovers.report());
    }

    private BitWriter inputPacket(int limit, int exact) {
        return new InputPacket(
                        hello.epoch(),
                        clock.stamp(),
                        newestInput(),
                        viewReport(),
                        received.newest(),
                        received.bits(),
                        channel.reliableIn(),
                        inputs.unacknowledged(limit, exact))
                .encode(hello.classes());
    }

    private void sendInputs(int fresh) {
        boolean slow = fresh > clock.quickFrame();
        if (fresh > 0) {
            sentFrames.enqueue(newestInput() - fresh);
        }
        while (sentFrames.size() > (slow ? 1 : clock.copiesOfInput())) {
            sentFrames.dequeueLong();
        }
        int exact = sentFrames.isEmpty()
                ? 0
                : (int) Math.max(1, Math.min(Protocol.MAX_INPUTS, newestInput() - sentFrames.firstLong()));
        for (int limit = Math.min(Math.max(clock.maxLead() / 4, 2 * exact), Protocol.MAX_INPUTS);
                limit > 0;
                limit /= 2) {
            BitWriter packet = inputPacket(limit, limit);
            packet = packet.size() <= SMALL_PACKET_BITS ? packet : inputPacket(limit, exact);
            if (Channel.fitsDatagram(packet)) {
                for (int copies = slow ? clock.copiesOfInput() : 1; copies > 0; copies--) {
                    channel.sendDatagram(packet);
                }
                return;
            }
        }
        throw new UserError("one tick's input takes more than " + Link.MAX_DATAGRAM
                + " bytes; send large values with a Server RPC");
    }

    private void post(Actor target, StateClass part, MessageHandler handler, Object value) {
        int[] words = handler.codec().encode(value);
        channel.send(new Message(prediction.frame(), target.id(), part, handler, words, null), hello.classes());
    }
}
