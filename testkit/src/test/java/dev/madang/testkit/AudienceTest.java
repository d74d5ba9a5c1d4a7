package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.state.Interest;
import dev.madang.state.Networked;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Who hears of actors that are brief, hidden or dormant. */
class AudienceTest {
    private static final List<String> HEARD = new ArrayList<>();

    private final TestMatch match = new TestMatch(Prairie.class, Conditions.lag(100));
    private final World server = match.server();
    private final TestClient client = match.join(Controller.IDLE);

    record Call(String text) {}

    static class Crier extends Actor {
        @Rpc(Route.MULTICAST)
        void on(Call call) {
            if (!hasAuthority()) {
                HEARD.add(call.text());
            }
        }
    }

    @Networked(interest = Interest.NEARBY, radius = 50)
    static final class Whisperer extends Crier {
        int secret;
    }

    static final class Spy extends Crier {
        boolean friendly;

        @Override
        protected boolean isVisibleTo(Player player) {
            return friendly;
        }
    }

    static final class Tattler extends Crier {
        @Override
        protected boolean isVisibleTo(Player player) {
            ((Prairie.Settler) player).gold++;
            return transform().parent() != null;
        }
    }

    static final class Shutter extends Actor {
        @Replicated
        int slats;

        @Override
        protected boolean isDormant() {
            return world().first(Spy.class) == null;
        }
    }

    @BeforeEach
    void forget() {
        HEARD.clear();
    }

    @Test
    void anActorOfOneTickIsHeardByThoseWhomItsRuleAllows() {
        for (boolean friendly : new boolean[] {true, false}) {
            Spy spy = server.spawn(Spy.class, each -> each.friendly = friendly);
            spy.send(new Call("friendly: " + friendly));
            spy.despawn();
            match.step(30);
        }

        assertThat(HEARD).containsExactly("friendly: true");
    }

    @Test
    void whatTheRuleOfAnActorOfOneTickWritesIsUndone() {
        Tattler tattler = server.spawn(Tattler.class);
        Crier parent = server.spawn(Crier.class);
        tattler.transform().setParent(parent);
        tattler.send(new Call("psst"));
        parent.despawn();
        match.step(30);

        assertThat(HEARD).containsExactly("psst");
        assertThat(server.first(Prairie.Settler.class).gold).isZero();
        assertThat(server.all(Crier.class)).isEmpty();
    }

    @Test
    void aChildOfOneTickIsHeardOnlyNearItsParent() {
        for (int x : new int[] {5, 5000}) {
            Whisperer parent = whispererAt(server, x);
            Crier child = server.spawn(Crier.class);
            child.transform().setParent(parent);
            child.send(new Call("at " + x));
            parent.despawn();
            match.step(30);
        }

        assertThat(HEARD).containsExactly("at 5");
    }

    @Test
    void aChildOfOneTickIsHeardUnderAncestorsThatAreNewToo() {
        Crier child = server.spawn(Crier.class);
        Crier parent = server.spawn(Crier.class);
        parent.transform().setParent(server.spawn(Crier.class));
        child.transform().setParent(parent);
        child.send(new Call("from the third generation"));
        child.despawn();
        match.step(30);

        assertThat(HEARD).containsExactly("from the third generation");
    }

    @Test
    void theLastWordsOfALevelReachThoseWhoWereNear() {
        List<Ref<Whisperer>> both = List.of(Ref.to(whispererAt(server, 5)), Ref.to(whispererAt(server, 5000)));
        match.step(30);

        both.get(0).get(server).send(new Call("near"));
        both.get(1).get(server).send(new Call("far"));
        server.changeLevel(Prairie.Canyon.class, level -> {});
        match.step(120);

        assertThat(HEARD).containsExactly("near");
    }

    @Test
    void aDormantActorWakesWithoutChangingAgain() {
        Ref<Shutter> shutter = Ref.to(server.spawn(Shutter.class));
        match.step(30);
        shutter.get(server).slats = 7;
        match.step(30);
        assertThat(shutter.get(client.world()).slats).isZero();

        server.spawn(Spy.class);
        match.step(30);

        assertThat(shutter.get(client.world()).slats).isEqualTo(7);
    }

    @Test
    void aHiddenWriteDoesNotBringAnActorIntoView() {
        assertThat(bytesAfter(50.5f, whisperer -> whisperer.secret = 1, 0))
                .isEqualTo(bytesAfter(50.5f, whisperer -> {}, 0));
    }

    @Test
    void aHiddenWriteDoesNotChangeHowALaterMoveIsSent() {
        assertThat(bytesAfter(5, whisperer -> whisperer.secret = 1, 0.02f))
                .isEqualTo(bytesAfter(5, whisperer -> {}, 0.02f));
    }

    private static long bytesAfter(float x, Consumer<Whisperer> write, float metresATick) {
        TestMatch fresh = new TestMatch(Prairie.class, Conditions.lag(100));
        TestClient watcher = fresh.join(Controller.IDLE);
        Ref<Whisperer> whisperer = Ref.to(whispererAt(fresh.server(), x));
        fresh.step(30);
        Prairie.riderOf(watcher, fresh).transform().setPosition(new Vec2(1, 0));
        fresh.stepUntil(() -> fresh.server().tick() % 100 == 99);
        write.accept(whisperer.get(fresh.server()));
        for (int tick = 0; tick < 60; tick++) {
            fresh.step();
            whisperer.get(fresh.server()).transform().translate(metresATick, 0, 0);
        }
        return watcher.bytesReceived();
    }

    private static Whisperer whispererAt(World world, float x) {
        return world.spawn(Whisperer.class, actor -> actor.transform().setPosition(new Vec2(x, 0)));
    }
}
