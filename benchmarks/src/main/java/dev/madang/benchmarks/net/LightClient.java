package dev.madang.benchmarks.net;

import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.net.internal.identity.Identity;
import dev.madang.net.internal.wire.BitReader;
import dev.madang.net.internal.wire.Channel;
import dev.madang.net.internal.wire.Hello;
import dev.madang.net.internal.wire.IdentityProof;
import dev.madang.net.internal.wire.InputPacket;
import dev.madang.net.internal.wire.Join;
import dev.madang.net.internal.wire.PacketKind;
import dev.madang.net.internal.wire.SequenceWindow;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.internal.wire.Token;
import dev.madang.net.internal.wire.ViewReport;
import dev.madang.net.internal.wire.Welcome;
import dev.madang.net.transport.Link;
import java.security.SecureRandom;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives a server all the work that a client does, by acknowledging and sending input on every tick, but keeps no world.
 * That lets hundreds share a machine with the server. Each row also has a real client, which checks what is sent.
 */
final class LightClient {
    private static final int LEAD = 8;
    private static final ViewReport VIEW = new ViewReport(LEAD, 0, LEAD, List.of());

    final Channel channel;
    int snapshots;
    /** The id of its player, or 0 until it has one. */
    long playerId;

    private final Class<?> rules;
    private final Catalog catalog;
    private final SequenceWindow received = new SequenceWindow();
    private @Nullable Hello hello;
    private long newestFrame;
    private long frame;
    private long stamp;

    LightClient(Class<?> rules, Catalog catalog, Link link) {
        this.rules = rules;
        this.catalog = catalog;
        channel = new Channel(link, false);
    }

    /** Runs one tick. An input needs its pawn, which the caller has from the server. */
    void tick(long pawnId, @Nullable StateClass pawnClass, @Nullable Record input) {
        while (channel.receive(this::receive) >= 0) {
            // Each call takes one packet.
        }
        if (hello == null) {
            return;
        }
        frame = Math.max(frame + 1, newestFrame + LEAD);
        InputPacket.Inputs inputs = null;
        if (pawnClass != null && input != null) {
            int[] words = Objects.requireNonNull(pawnClass.input()).encode(input);
            inputs = new InputPacket.Inputs(
                    pawnId,
                    pawnClass,
                    List.of(new InputPacket.Input(frame - 1, words), new InputPacket.Input(frame, words)));
        }
        stamp += 16;
        channel.sendDatagram(
                new InputPacket(0, stamp, frame, VIEW, received.newest(), received.bits(), channel.reliableIn(), inputs)
                        .encode(hello.classes()));
    }

    private void receive(PacketKind kind, BitReader in, boolean reliable) {
        if (kind == PacketKind.HELLO) {
            hello = Hello.read(in, rules.getName(), catalog);
            IdentityProof proof = Identity.generate(new SecureRandom()).prove(channel.serverPin(), hello.challenge());
            channel.sendReliable(new Join(0, Token.NONE, 0, proof, "", "").encode());
        } else if (kind == PacketKind.WELCOME) {
            playerId = Welcome.read(in).playerId();
        } else if (kind == PacketKind.STATE && !reliable) {
            StateHeader header = StateHeader.read(in);
            received.add(header.sequence());
            snapshots += header.frame() > newestFrame ? 1 : 0;
            newestFrame = Math.max(newestFrame, header.frame());
        }
    }
}
