package dev.madang.net.internal.server;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import dev.madang.net.EndReason;
import dev.madang.net.internal.wire.Channel;
import dev.madang.net.internal.wire.Join;
import dev.madang.net.internal.wire.Token;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** The sessions of a server's remote players. A session outlasts a lost connection for as long as its client may come back. */
final class SessionTable {
    private static final String TOO_LATE =
            "this client came back too late, and its player has left the game or plays elsewhere; join again";

    static final class Session {
        final Seat seat;
        private final Person person;
        private ClientConnection connection;
        private Token token;
        private double secondsLeft = Double.POSITIVE_INFINITY;

        private Session(Seat seat, Person person, ClientConnection connection, Token token) {
            this.seat = seat;
            this.person = person;
            this.connection = connection;
            this.token = token;
        }

        Token token() {
            return token;
        }

        /** An account is one person on any machine, and without one an identity is. */
        private boolean isOf(Person other) {
            return person.account().equals(other.account())
                    && (!other.account().isEmpty()
                            || person.identity().get().equals(other.identity().get()));
        }
    }

    private final Engine engine;
    private final LongSupplier secrets;
    private final List<Session> sessions = new ArrayList<>();

    /** Starts every token of this run, which tells a session that is over from one of a server that was here before. */
    private final long run;

    SessionTable(Engine engine, LongSupplier secrets) {
        this.engine = engine;
        this.secrets = secrets;
        run = secrets.getAsLong() | 1;
    }

    Token newChallenge() {
        return new Token(secrets.getAsLong(), secrets.getAsLong());
    }

    /** Resumes a client's session, hands it the one that its person has, or starts a new one; or else closes its channel with the reason. */
    void admit(ClientConnection connection, Join join, Person person) {
        Session session = sessions.stream()
                .filter(each -> each.isOf(person) && each.seat.playerId() != 0)
                .findFirst()
                .orElse(null);
        if (join.token().high() == run) {
            if (session != null
                    && session.token.matches(join.token())
                    && session.connection.resume(connection, join.reliableCount())) {
                reconnected(session);
            } else {
                connection.channel.close(EndReason.CONNECTION_LOST, TOO_LATE);
            }
        } else if (session != null) {
            session.connection.channel.close(
                    EndReason.PLAYING_ELSEWHERE, "this player has connected again from elsewhere");
            session.connection = connection;
            session.token = newToken();
            session.seat.rename(person.name());
            connection.attach(session);
            reconnected(session);
        } else if (engine.server().hasSeatFor(PlayerKind.REMOTE, person)) {
            seat(connection, person);
        } else {
            connection.channel.close(
                    EndReason.SERVER_FULL,
                    "the server is full, with " + engine.server().limits().maxPlayers() + " players");
        }
    }

    int size() {
        return sessions.size();
    }

    /** Keeps a session for a while, as nobody meant its connection to close. */
    void suspend(Session session) {
        session.secondsLeft = engine.server().limits().reconnectSeconds();
        session.seat.reconnect(null);
        log(session, "was cut off: " + session.connection.channel.closedBecause());
    }

    /** Makes the player of a connection that is over leave, unless another has taken its session over. */
    void end(Session session, ClientConnection connection) {
        if (session.connection == connection) {
            log(session, "left: " + connection.channel.closedBecause());
            sessions.remove(session);
            session.seat.reconnect(null);
            session.seat.leave();
        }
    }

    /** Lets real time pass, and gives up on those who have been away too long. */
    void elapse(double seconds) {
        for (Session session : sessions) {
            session.secondsLeft -= seconds;
            if (session.secondsLeft <= 0) {
                session.connection.channel.close("did not come back");
            }
        }
    }

    private void seat(ClientConnection connection, Person person) {
        Session session = new Session(
                engine.server().join(PlayerKind.REMOTE, person, connection.controller()),
                person,
                connection,
                newToken());
        sessions.add(session);
        connection.attach(session);
        String as = !person.account().isEmpty()
                ? " as " + person.account()
                : person.name().isEmpty() ? "" : ", called " + person.name();
        log(session, "joined" + Channel.printable(as));
    }

    private void reconnected(Session session) {
        session.secondsLeft = Double.POSITIVE_INFINITY;
        session.seat.reconnect(session.connection.controller());
        log(session, "is back");
    }

    private Token newToken() {
        return new Token(run, secrets.getAsLong());
    }

    private static void log(Session session, String news) {
        Server.LOG.log(Level.INFO, "Player " + session.seat.number() + " " + news);
    }
}
