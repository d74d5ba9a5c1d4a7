package dev.madang.testkit;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.state.Audience;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Timer;
import dev.madang.world.World;
import org.jspecify.annotations.Nullable;

/** Puts on the wire what {@link Bustle} leaves out: each type of value, families, components, and every kind of message. */
@Predicted
final class Medley extends Actor {
    enum Mood {
        CALM,
        CROSS
    }

    sealed interface Errand {
        record Rest() implements Errand {}

        record Fetch(Ref<Actor> what, @Nullable Vec3 from) implements Errand {}
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Values(
            byte tiny, short small, char letter, double wide, Mood mood, Timer timer, Errand errand, byte[] bytes) {}

    record Up(Values values) {}

    record LooselyUp(Values values) {}

    record Down(Values values) {}

    record LooselyDown(Values values) {}

    @Replicated
    @Nullable
    Values seenByAll;

    @Replicated(to = Audience.OWNER)
    @Nullable
    Values seenByOwner;

    /** Call it before each step of the server. The first player never owns a medley. */
    static void stir(World world) {
        long tick = world.tick();
        Medley medley = world.first(Medley.class);
        medley = medley == null ? world.spawn(Medley.class) : medley;
        Player owner = world.all(Player.class).stream().skip(1).findFirst().orElse(null);
        medley.setOwner(tick % 16 < 12 ? owner : null);
        medley.seenByAll = tick % 7 == 0 ? null : medley.values(4);
        medley.seenByOwner = medley.values((int) (tick % 3));
        medley.transform().setRotation(Quat.fromEuler(7f * tick, 11f * tick, 3f * tick));
        medley.transform().setScale(Vec3.ONE.times(tick % 8 < 4 ? 1 : 2));
        switch ((int) (tick % 8)) {
            case 0 -> medley.add(new Park.Boots());
            case 1 -> world.spawn(Prairie.Post.class).transform().setParent(medley);
            case 2 -> medley.send(new LooselyDown(medley.values(2)));
            case 3 -> medley.add(new Park.Badge()).rank = 3;
            case 4 -> medley.transform().children().forEach(Actor::despawn);
            case 5 -> {
                Medley brief = world.spawn(Medley.class);
                brief.send(new Down(medley.values(1)));
                brief.despawn();
            }
            default -> medley.components(Component.class).stream().findFirst().ifPresent(Component::remove);
        }
    }

    /** Call it before each step of a client. */
    static void speak(World world) {
        Medley medley = world.first(Medley.class);
        if (medley != null && medley.isLocallyOwned() && world.tick() % 3 == 0) {
            medley.send(world.tick() % 2 == 0 ? new Up(medley.values(3)) : new LooselyUp(medley.values(0)));
        }
    }

    Values values(int bytes) {
        long tick = world().tick();
        Errand errand = tick % 3 == 0
                ? new Errand.Rest()
                : new Errand.Fetch(Ref.<Actor>to(this), tick % 2 == 0 ? null : Vec3.Y.times((float) tick));
        return new Values(
                (byte) tick,
                (short) -tick,
                (char) ('가' + tick % 100),
                tick / 3.0,
                tick % 2 == 0 ? Mood.CALM : Mood.CROSS,
                world().timer(1),
                errand,
                new byte[bytes]);
    }

    @Rpc(Route.SERVER)
    void on(Up up) {
        seenByAll = up.values();
    }

    @Rpc(value = Route.SERVER, reliable = false)
    void on(LooselyUp up) {
        seenByOwner = up.values();
    }

    @Rpc(Route.MULTICAST)
    void on(Down down) {}

    @Rpc(value = Route.MULTICAST, reliable = false)
    void on(LooselyDown down) {}
}
