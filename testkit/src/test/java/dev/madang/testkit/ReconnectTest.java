package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.transport.Conditions;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reliable messages outlast a lost connection. */
class ReconnectTest {
    record Up(int number) {}

    record Down(int number, Ref<Parcel> parcel) {}

    @SuppressWarnings("ArrayRecordComponent")
    record Bulk(byte[] bytes) {}

    static final class Parcel extends Actor {
        @Replicated
        int weight;
    }

    static final class Pen extends Player {
        /** The numbers of the messages that have run in this world. */
        transient List<Integer> heard = new ArrayList<>();

        @Rpc(Route.SERVER)
        void on(Up up) {
            heard.add(up.number());
        }

        @Rpc(Route.CLIENT)
        void on(Down down) {
            assertThat(down.parcel().get(world()).weight).isEqualTo(down.number());
            Post.DELIVERED.get().add(down.number());
        }

        @Rpc(Route.CLIENT)
        void on(Bulk bulk) {}
    }

    static final class Post extends GameRules<Pen> {
        /** What the client has heard, which must outlast its worlds. */
        static final ThreadLocal<List<Integer>> DELIVERED = ThreadLocal.withInitial(ArrayList::new);
    }

    private TestMatch match;
    private TestClient client;
    private int sentUp;
    private int sentDown;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void eachArrivesOnceAndInOrderThroughOutagesFailedReturnsAndLevels(long seed) {
        start(Park.ROUGH, seed);
        RandomStream random = new RandomStream(seed);

        for (int outage = 0; outage < 5; outage++) {
            play(random.nextInt(120));
            client.drop();
            play(random.nextInt(600));
            if (outage == 2) {
                match.server().changeLevel(Post.class, post -> {});
                play(20);
            }
            client.reconnect();
            play(random.nextInt(30));
            if (random.chance(0.5f)) {
                client.drop();
                client.reconnect();
            }
            match.stepUntil(client::isPlaying);
        }
        match.step(180);

        assertThat(match.server().first(Pen.class).heard).isEqualTo(upTo(sentUp));
        assertThat(Post.DELIVERED.get()).isEqualTo(upTo(sentDown));
        match.assertClientsAgree();
    }

    @Test
    void aClientForWhomTooMuchHasPiledUpIsToldSo() {
        start(Conditions.lag(100), 1);
        client.drop();
        for (int i = 0; i < 10; i++) {
            match.server().first(Pen.class).send(new Bulk(new byte[10 << 20]));
            match.step(2);
        }

        client.reconnect();
        match.stepUntil(() -> client.closedBecause() != null);

        assertThat(client.closedBecause()).contains("too late");
    }

    private void start(Conditions link, long seed) {
        Post.DELIVERED.remove();
        match = new TestMatch(Post.class, link, seed);
        client = match.join(Controller.IDLE);
    }

    /** Each message names an actor that is gone a tick later. */
    private void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            match.server().all(Parcel.class).forEach(Actor::despawn);
            if (tick % 5 == 1) {
                Parcel parcel = match.server().spawn(Parcel.class, fresh -> fresh.weight = sentDown);
                match.server().first(Pen.class).send(new Down(sentDown++, Ref.to(parcel)));
                if (client.isPlaying()) {
                    client.player().send(new Up(sentUp++));
                }
            }
            match.step();
        }
    }

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }
}
