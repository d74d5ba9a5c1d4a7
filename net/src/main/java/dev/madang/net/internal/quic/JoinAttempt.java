package dev.madang.net.internal.quic;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.madang.UserError;
import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.internal.routers.Offer;
import dev.madang.net.internal.routers.PathChooser;
import dev.madang.net.internal.routers.Relay;
import dev.madang.net.internal.routers.RelayPolicy;
import dev.madang.net.transport.Conditions;
import io.netty.channel.ChannelOption;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicStreamType;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.PortUnreachableException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A client's way into a server: look it up, check its certificate, show the secret, and wait for the welcome. */
final class JoinAttempt implements QuicConnection.Side {
    static final String GIVEN_UP = "the player gave up joining";

    private final JoinAddress server;
    private final @Nullable KeyFile keyFile;
    private final Conditions conditions;
    private final Timeouts timeouts;
    private final PinnedTrust trust;

    private final AtomicBoolean serverFound = new AtomicBoolean();
    private final Endpoint endpoint = new Endpoint();
    private final CompletableFuture<QuicLink> outcome = new CompletableFuture<>();
    private long deadlineNanos;
    private BooleanSupplier claim = () -> true;
    private @Nullable PathChooser paths;
    private boolean seeksDirectPath;

    /** {@code keyFile} is where the address was read, if it was not given. */
    JoinAttempt(JoinAddress server, @Nullable KeyFile keyFile, Conditions conditions, Timeouts timeouts) {
        this.server = server;
        this.keyFile = keyFile;
        this.conditions = conditions;
        this.timeouts = timeouts;
        trust = new PinnedTrust(server.key(), () -> serverFound.set(true));
        startClock();
    }

    JoinAddress server() {
        return server;
    }

    /** Sets what decides, once the server has proved itself, whether this attempt goes on or a rival does. */
    void setClaim(BooleanSupplier claim) {
        this.claim = claim;
    }

    QuicLink run() {
        InetSocketAddress remote = new InetSocketAddress(lookUp(), server.port());
        ServerRoute route = bind(remote, remote.getAddress());
        try {
            endpoint.connect(remote);
        } catch (IOException e) {
            throw unreachable(e);
        }
        return join(route, remote);
    }

    /** Takes an allocation beside the server's own. {@code direct} is where to look for a better path afterwards. */
    QuicLink runThrough(RelayPolicy policy, List<InetSocketAddress> direct) {
        InetSocketAddress remote = new InetSocketAddress(lookUp(), server.port());
        Relay relay = new Relay(policy, remote.getAddress());
        PathChooser chooser = new PathChooser(relay, remote, direct);
        paths = chooser;
        seeksDirectPath = !policy.forced();
        ServerRoute route = bind(remote, relay.server().getAddress());
        endpoint.addBeneathQuic(relay.handler());
        endpoint.addBeneathQuic(chooser);
        try {
            if (!relay.await().relayed().getAddress().equals(remote.getAddress())) {
                throw new ConnectionError(
                        EndReason.NO_RELAY,
                        "the host relays through " + server.host()
                                + ", which is not this game's relay; name the same TURN server on both machines");
            }
        } catch (ConnectionError e) {
            endpoint.stop();
            throw e;
        } catch (InterruptedException e) {
            endpoint.stop();
            throw interrupted(e);
        }
        startClock();
        return join(route, remote);
    }

    private void startClock() {
        deadlineNanos = System.nanoTime() + MILLISECONDS.toNanos(timeouts.join());
    }

    private ServerRoute bind(InetSocketAddress remote, InetAddress firstHop) {
        // A game that stays on this machine opens no port to the network.
        InetAddress localIp = firstHop.isLoopbackAddress()
                ? OwnAddresses.loopbackLike(firstHop)
                : OwnAddresses.wildcardLike(firstHop);
        ServerRoute route = new ServerRoute(remote);
        try {
            endpoint.bind(
                    new InetSocketAddress(localIp, 0),
                    conditions,
                    QuicCodecs.client(trust, route),
                    error -> onSocketError(error, firstHop));
            return route;
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    private QuicLink join(ServerRoute route, InetSocketAddress remote) {
        endpoint.execute(() -> shakeHands(route, remote));
        try {
            return await(outcome, () -> new ConnectionError(EndReason.NO_ANSWER, noAnswer()));
        } catch (UserError failure) {
            endpoint.stop();
            throw failure;
        }
    }

    @Override
    public String peerName() {
        return "the server";
    }

    @Override
    public StreamItem greeting() {
        return StreamItem.WELCOME;
    }

    @Override
    public void onGreeting(QuicConnection connection, byte[] rest) {
        connection.admit();
        PathChooser chooser = paths;
        if (chooser != null && seeksDirectPath) {
            chooser.search(connection::send);
        }
        outcome.complete(new QuicLink(
                endpoint,
                connection,
                server.key().pin(),
                () -> chooser != null && chooser.isRelayed(),
                () -> endpoint.awaitStop(timeouts.linger())));
    }

    @Override
    public void onOffer(QuicConnection connection, Offer offer) {
        if (paths != null && seeksDirectPath) {
            paths.onOffer(offer);
        }
    }

    @Override
    public void onEnded(QuicConnection connection, String reason) {
        if (!outcome.isDone()) {
            outcome.completeExceptionally(
                    trust.hasRefused()
                            ? wrongServer()
                            : new ConnectionError(
                                    reason.startsWith(ConnectionGate.WRONG_KEY)
                                            ? EndReason.BAD_ADDRESS
                                            : EndReason.CONNECTION_LOST,
                                    "cannot join " + server.place() + ": " + reason));
        }
        endpoint.stop();
    }

    /** Looks up on a thread of its own, since the system's resolver may take longer than the whole join may. */
    private InetAddress lookUp() {
        FutureTask<InetAddress> lookup = new FutureTask<>(() -> InetAddress.getByName(server.host()));
        Thread thread = new Thread(lookup, "madang-lookup");
        thread.setDaemon(true);
        thread.start();
        return await(
                lookup,
                () -> new ConnectionError(
                        EndReason.NO_ANSWER,
                        "cannot find the host " + server.host()
                                + "; check its spelling and this machine's network, or use the server's IP address"));
    }

    private void shakeHands(ServerRoute serverRoute, InetSocketAddress remote) {
        NetworkPath route = new NetworkPath(endpoint.socket().localAddress(), remote);
        CompletableFuture<QuicConnection> created = new CompletableFuture<>();
        var handshake = QuicChannel.newBootstrap(endpoint.socket())
                .remoteAddress(remote)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 0)
                .handler(QuicCodecs.forEachConnection(
                        quic -> created.complete(new QuicConnection(endpoint, quic, () -> route, this, timeouts))))
                .connect();
        handshake.addListener(done -> {
            // Success means that the certificate is the pinned one. Only now may the secret leave.
            if (done.isSuccess() && !claim.getAsBoolean()) {
                created.join().abort("another way was quicker");
            } else if (done.isSuccess()) {
                serverRoute.answerThrough(handshake.getNow());
                // The socket was connected to learn of a closed port. From here on it must outlive its address.
                if (paths == null && !remote.getAddress().isLoopbackAddress()) {
                    endpoint.disconnect();
                }
                showSecret(handshake.getNow(), created.join());
            } else {
                outcome.completeExceptionally(
                        trust.hasRefused()
                                ? wrongServer()
                                : new ConnectionError(
                                        EndReason.DIFFERENT_BUILD,
                                        "the handshake with " + server.place()
                                                + " failed; check that a server of this version of Madang runs there"));
            }
        });
    }

    private void showSecret(QuicChannel quic, QuicConnection connection) {
        var stream = quic.createStream(QuicStreamType.BIDIRECTIONAL, null);
        stream.addListener(opened -> {
            if (opened.isSuccess()) {
                connection.attach(stream.getNow());
                connection.greet(StreamItem.JOIN, server.key().secret());
            } else {
                connection.onStreamBroken();
            }
        });
    }

    /** Only on this machine does a closed port prove anything: elsewhere, a router that restarts reports one too. */
    private void onSocketError(Throwable error, InetAddress ip) {
        if (error instanceof PortUnreachableException && !outcome.isDone()) {
            outcome.completeExceptionally(
                    ip.isLoopbackAddress()
                            ? new ServerGone(EndReason.NO_ANSWER, noAnswer())
                            : new ConnectionError(EndReason.NO_ANSWER, noAnswer()));
        }
    }

    private <T> T await(Future<T> step, Supplier<UserError> otherwise) {
        try {
            return getInTime(step);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof UserError explained ? explained : otherwise.get();
        } catch (TimeoutException e) {
            throw otherwise.get();
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    private UserError interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new UserError("joining " + server.place() + " was interrupted; try again", cause);
    }

    private ConnectionError unreachable(IOException cause) {
        return new ConnectionError(
                EndReason.NO_ANSWER,
                "cannot reach " + server.place() + " (" + cause.getMessage()
                        + "); check the address and this machine's network");
    }

    /** A server that has proved itself gets longer: each lost handshake packet costs a second or more. */
    private <T> T getInTime(Future<T> step) throws ExecutionException, TimeoutException, InterruptedException {
        try {
            return step.get(deadlineNanos - System.nanoTime(), NANOSECONDS);
        } catch (TimeoutException e) {
            if (!serverFound.get()) {
                throw e;
            }
            return step.get(timeouts.join(), MILLISECONDS);
        }
    }

    private String noAnswer() {
        return keyFile != null
                ? keyFile.stale()
                : "no server answers at " + server.place()
                        + "; check that it is running, that its --bind lets this machine in, and that no firewall blocks UDP";
    }

    private UserError wrongServer() {
        return keyFile != null
                ? new ServerGone(EndReason.NO_ANSWER, keyFile.stale())
                : new ServerGone(
                        EndReason.STALE_ADDRESS,
                        "the key does not fit the server at " + server.place()
                                + "; without --certificate a server makes a new key each time it starts, so copy the address that it printed last");
    }
}
