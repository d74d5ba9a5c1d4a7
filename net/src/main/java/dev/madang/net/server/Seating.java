package dev.madang.net.server;

import dev.madang.engine.Engine;
import dev.madang.engine.Seat;
import dev.madang.net.wire.Channel;
import dev.madang.net.wire.Token;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Who has a place on the server, including those whose connection was lost and who may yet come back. */
final class Seating {
    static final class Place {
        final Seat seat;
        final Token token;
        /** The account's name, or empty. */
        final String name;

        private @Nullable Connection connection;
        private boolean cutOff;
        private double secondsLeft;

        private Place(Seat seat, Token token, String name) {
            this.seat = seat;
            this.token = token;
            this.name = name;
        }
    }

    private final Engine engine;
    private final LongSupplier secrets;
    private final List<Place> places = new ArrayList<>();

    Seating(Engine engine, LongSupplier secrets) {
        this.engine = engine;
        this.secrets = secrets;
    }

    /** Gives a client its earlier place or a new one; null if the server is full. */
    @Nullable
    Place take(Connection connection, Token token, String name, Controller controller) {
        for (Place place : places) {
            boolean same =
                    name.isEmpty() ? place.name.isEmpty() && place.token.matches(token) : place.name.equals(name);
            if (same && place.seat.playerId() != 0) {
                if (place.connection != null) {
                    place.connection.channel.close("this player has connected again from elsewhere");
                }
                place.connection = connection;
                place.seat.reconnect(controller);
                Server.LOG.log(Level.INFO, "Player " + place.seat.number() + " is back");
                return place;
            }
        }
        if (engine.count(Player.class) >= engine.serverLimits().maxPlayers() && !engine.awaits(name)) {
            return null;
        }
        Place place = new Place(
                engine.joinRemote(controller, name), new Token(secrets.getAsLong(), secrets.getAsLong()), name);
        place.connection = connection;
        places.add(place);
        Server.LOG.log(
                Level.INFO,
                "Player " + place.seat.number() + " joined" + (name.isEmpty() ? "" : " as " + Channel.printable(name)));
        return place;
    }

    int taken() {
        return places.size();
    }

    /** Takes a closed connection off its place, which waits if nobody meant the connection to close. */
    void vacate(Place place, Connection connection) {
        if (place.connection == connection) {
            boolean lost = connection.channel.isLost();
            place.connection = null;
            place.cutOff = lost;
            place.secondsLeft = lost ? engine.serverLimits().reconnectSeconds() : 0;
            place.seat.reconnect(null);
            Server.LOG.log(
                    Level.INFO,
                    "Player " + place.seat.number() + (lost ? " was cut off: " : " left: ")
                            + connection.channel.closedBecause());
        }
    }

    /** Lets real time pass, and gives up on those who have been away too long. */
    void elapse(double seconds) {
        for (int i = places.size() - 1; i >= 0; i--) {
            Place place = places.get(i);
            place.secondsLeft -= seconds;
            if (place.connection == null && (place.secondsLeft <= 0 || place.seat.playerId() == 0)) {
                if (place.cutOff) {
                    Server.LOG.log(Level.INFO, "Player " + place.seat.number() + " left: did not come back");
                }
                places.remove(i).seat.leave();
            }
        }
    }
}
