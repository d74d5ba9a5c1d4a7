package dev.madang.internal.seating;

import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.players.Claim;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.world.Player;
import dev.madang.world.World;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The players that a load has left with nobody behind them, and who may take over each. They stay in the world. */
final class AbsentPlayers {
    /** How good a seat's right to a player is, best first. */
    enum Right {
        /** By its account or identity; or it is a bot, and so is the seat. */
        OWN,
        /** It was played at the machine that saved it, and the seat is at the machine that loads it. */
        LOCAL,
        /** The file does not say whose it is, and both are clients. */
        ALIKE,
        /** The file does not say whose it is. */
        ANYBODYS
    }

    private final World world;
    private final ActorIndex actors;
    private final Long2ObjectLinkedOpenHashMap<Claim> claims = new Long2ObjectLinkedOpenHashMap<>();

    /** The real time for which they still hold their seats. */
    private double secondsAwaited;

    AbsentPlayers(World world, ActorIndex actors) {
        this.world = world;
        this.actors = actors;
    }

    /** Takes every player of the world for absent. */
    void replaceAll(Map<Long, Claim> loaded, float seconds) {
        claims.clear();
        world.all(Player.class)
                .forEach(player -> claims.put(player.id(), loaded.getOrDefault(player.id(), Claim.NONE)));
        secondsAwaited = seconds;
    }

    void elapse(double seconds) {
        secondsAwaited -= seconds;
    }

    Map<Long, Claim> claims() {
        return claims;
    }

    boolean contains(Player player) {
        return claims.containsKey(player.id());
    }

    /** Takes a player off the list, and returns its claim. */
    Claim remove(Player player) {
        return Objects.requireNonNullElse(claims.remove(player.id()), Claim.NONE);
    }

    /** Returns how many seats are being kept for people. */
    int awaited() {
        return secondsAwaited > 0
                ? (int) players().filter(player -> !player.isBot()).count()
                : 0;
    }

    Stream<Player> bots() {
        return players().filter(player -> player.isBot());
    }

    /** Returns the player that a person has the best right to, or null. */
    @Nullable
    Player bestFor(PlayerKind kind, Person person) {
        return Arrays.stream(Right.values())
                .flatMap(right -> those(right, kind, person))
                .findFirst()
                .orElse(null);
    }

    Stream<Player> those(Right right, PlayerKind kind, Person person) {
        return players().filter(player -> rightTo(player, kind, person) == right);
    }

    private Stream<Player> players() {
        return LongStream.of(claims.keySet().toLongArray())
                .mapToObj(actors::findActor)
                .filter(Player.class::isInstance)
                .map(Player.class::cast);
    }

    private @Nullable Right rightTo(Player player, PlayerKind kind, Person person) {
        if (player.isBot() != (kind == PlayerKind.BOT) || !player.accountName().equals(person.account())) {
            return null;
        }
        Claim claim = claims.get(player.id());
        if (player.isBot()
                || !player.accountName().isEmpty()
                || (!claim.identity().isEmpty()
                        && claim.identity().equals(person.identity().get()))) {
            return Right.OWN;
        }
        boolean unclaimed = claim.equals(Claim.NONE);
        if (kind == PlayerKind.LOCAL
                && !PlayerBridge.INSTANCE.isRemote(player)
                && (unclaimed || claim.anyLocal() || person.identity().get().isEmpty())) {
            return Right.LOCAL;
        }
        if (!unclaimed) {
            return null;
        }
        return kind == PlayerKind.REMOTE && PlayerBridge.INSTANCE.isRemote(player) ? Right.ALIKE : Right.ANYBODYS;
    }
}
