package dev.madang.net.internal.server;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import dev.madang.net.internal.wire.Channel;
import dev.madang.net.internal.wire.Join;
import dev.madang.net.internal.wire.Token;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** Who has a place on the server, including those whose connection was lost and who may yet come back. */
final class Seating {
    private static final String TOO_LATE =
            "this client came back too late, and its player has left the game or plays elsewhere; join again";

    static final class Place {
        final Seat seat;
        private final Person person;
        private ClientConnection connection;
        private Token token;
        private double secondsLeft = Double.POSITIVE_INFINITY;

        private Place(Seat seat, Person person, ClientConnection connection, Token token) {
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
    private final List<Place> places = new ArrayList<>();

    /** Starts every token of this run, which tells a session that is over from one of a server that was here before. */
    private final long run;

    Seating(Engine engine, LongSupplier secrets) {
        this.engine = engine;
        this.secrets = secrets;
        run = secrets.getAsLong() | 1;
    }

    Token newChallenge() {
        return new Token(secrets.getAsLong(), secrets.getAsLong());
    }

    /** Gives a client its session, its earlier place or a new one, or else closes its channel with the reason. */
    void admit(ClientConnection connection, Join join, Person person) {
        Place place = places.stream()
                .filter(each -> each.isOf(person) && each.seat.playerId() != 0)
                .findFirst()
                .orElse(null);
        if (join.token().high() == run) {
            if (place != null
                    && place.token.matches(join.token())
                    && place.connection.resume(connection, join.reliableCount())) {
                welcomeBack(place);
            } else {
                connection.channel.close(TOO_LATE);
            }
        } else if (place != null) {
            place.connection.channel.close("this player has connected again from elsewhere");
            place.connection = connection;
            place.token = newToken();
            place.seat.rename(person.name());
            connection.sit(place);
            welcomeBack(place);
        } else if (engine.server().hasSeatFor(PlayerKind.REMOTE, person)) {
            seat(connection, person);
        } else {
            connection.channel.close(
                    "the server is full, with " + engine.server().limits().maxPlayers() + " players");
        }
    }

    int taken() {
        return places.size();
    }

    /** Keeps a place for a while, as nobody meant its connection to close. */
    void cutOff(Place place) {
        place.secondsLeft = engine.server().limits().reconnectSeconds();
        place.seat.reconnect(null);
        log(place, "was cut off: " + place.connection.channel.closedBecause());
    }

    /** Makes the player of a connection that is over leave, unless another has taken its place. */
    void vacate(Place place, ClientConnection connection) {
        if (place.connection == connection) {
            log(place, "left: " + connection.channel.closedBecause());
            places.remove(place);
            place.seat.reconnect(null);
            place.seat.leave();
        }
    }

    /** Lets real time pass, and gives up on those who have been away too long. */
    void elapse(double seconds) {
        for (Place place : places) {
            place.secondsLeft -= seconds;
            if (place.secondsLeft <= 0) {
                place.connection.channel.close("did not come back");
            }
        }
    }

    private void seat(ClientConnection connection, Person person) {
        Place place = new Place(
                engine.server().join(PlayerKind.REMOTE, person, connection.controller()),
                person,
                connection,
                newToken());
        places.add(place);
        connection.sit(place);
        String as = !person.account().isEmpty()
                ? " as " + person.account()
                : person.name().isEmpty() ? "" : ", called " + person.name();
        log(place, "joined" + Channel.printable(as));
    }

    private void welcomeBack(Place place) {
        place.secondsLeft = Double.POSITIVE_INFINITY;
        place.seat.reconnect(place.connection.controller());
        log(place, "is back");
    }

    private Token newToken() {
        return new Token(run, secrets.getAsLong());
    }

    private static void log(Place place, String news) {
        Server.LOG.log(Level.INFO, "Player " + place.seat.number() + " " + news);
    }
}
