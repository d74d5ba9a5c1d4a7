package dev.madang.testkit;

import static dev.madang.testkit.Park.ROUGH;
import static dev.madang.testkit.Park.logOf;
import static dev.madang.testkit.Park.runnerOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.math.Vec2;
import dev.madang.testkit.Park.Ask;
import dev.madang.testkit.Park.Moves;
import dev.madang.testkit.Park.Pop;
import dev.madang.testkit.Park.Runner;
import dev.madang.testkit.Park.Shout;
import dev.madang.testkit.Park.Sign;
import dev.madang.testkit.Park.Tell;
import dev.madang.testkit.Park.Whisper;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MessageTest {
    private final TestMatch match = new TestMatch(Park.class, ROUGH.loss(15));
    private final World server = match.server();
    private final Player host = match.simulation().join(Controller.IDLE);
    private final TestClient owner = match.join(Controller.IDLE);
    private final TestClient other = match.join(Controller.IDLE);

    private static List<String> numbered(String format, int count) {
        return IntStream.range(0, count).mapToObj(format::formatted).toList();
    }

    private static Controller tossingOnce() {
        boolean[] tossed = {false};
        return Controller.of(Runner.class, runner -> {
            Moves moves = new Moves(Vec2.ZERO, !tossed[0]);
            tossed[0] = true;
            return moves;
        });
    }

    @Test
    void serverMessagesArriveOnceAndInOrder() {
        for (int i = 0; i < 50; i++) {
            owner.player().pawn().send(new Ask(i));
            match.step();
        }
        match.step(180);

        assertThat(logOf(server)).isEqualTo(numbered("ask %d", 50));
        assertThat(logOf(owner.world())).isEmpty();
    }

    @Test
    void aServerMessageIsAcceptedOnlyFromTheOwner() {
        match.step(60);
        Runner runner = runnerOf(owner, match);

        other.copyOf(runner).send(new Ask(1));
        runner.send(new Ask(2));
        host.pawn().send(new Ask(3));
        match.step(120);
        // This client still believes that it is the owner, so only the server can refuse.
        runnerOf(owner, match).setOwner(null);
        owner.player().pawn().send(new Ask(4));
        match.step(120);

        assertThat(logOf(server)).containsExactly("ask 3");
        assertThat(match.refusedMessages()).isEqualTo(1);
        assertThat(owner.closedBecause()).isNull();
    }

    @Test
    void aServerMessageFromPredictedCodeRunsOnceDespiteRollbacks() {
        runnerOf(owner, match).asksWhenTossing = true;
        match.step(60);
        long corrections = owner.corrections();

        owner.setController(tossingOnce());
        for (int i = 0; i < 10; i++) {
            runnerOf(owner, match).transform().translate(1, 0, 0);
            match.step();
        }
        match.step(120);

        assertThat(owner.corrections()).isGreaterThan(corrections + 1);
        assertThat(logOf(server)).containsOnlyOnce("ask 1");
    }

    @Test
    void aClientMessageReachesOnlyTheOwner() {
        runnerOf(owner, match).send(new Tell(1));
        host.pawn().send(new Tell(2));
        match.simulation().joinBot(Controller.IDLE).pawn().send(new Tell(3));
        match.step(120);

        assertThat(logOf(owner.world())).containsExactly("tell 1");
        assertThat(logOf(server)).containsExactly("tell 2");
        assertThat(logOf(other.world())).isEmpty();
    }

    @Test
    void aMulticastRunsOnceEverywhereAndFindsActorsSpawnedInItsTick() {
        for (int i = 0; i < 50; i++) {
            server.spawn(Sign.class).send(new Shout(i, Ref.<Actor>to(server.spawn(Sign.class))));
            match.step();
        }
        match.step(240);

        for (World world : List.of(server, owner.world(), other.world())) {
            assertThat(logOf(world)).isEqualTo(numbered("shout %d from blank about it", 50));
        }
    }

    @Test
    void aMulticastRunsOnAnActorThatLivedForOneTick() {
        for (int i = 0; i < 50; i++) {
            Sign sign = server.spawn(Sign.class, fresh -> fresh.text = "brief");
            sign.send(new Shout(i, Ref.empty()));
            sign.despawn();
            match.step();
        }
        match.step(240);

        assertThat(logOf(other.world()).stream().filter(line -> line.startsWith("shout")))
                .isEqualTo(numbered("shout %d from brief", 50));
        match.assertClientsAgree();
    }

    @Test
    void aMulticastReachesAClientThatPredictedItsActorsEnd() {
        match.step(60);
        owner.setController(tossingOnce());
        match.step(240);

        for (World world : List.of(server, owner.world(), other.world())) {
            assertThat(logOf(world)).containsExactly("pop");
        }
        match.assertClientsAgree();
    }

    @Test
    void anUnreliableMessageArrivesAtMostOnce() {
        other.setConditions(ROUGH.loss(20).duplication(50));
        for (int i = 0; i < 200; i++) {
            host.pawn().send(new Whisper(i));
            match.step();
        }
        match.step(60);

        assertThat(logOf(server)).hasSize(200);
        assertThat(logOf(other.world())).doesNotHaveDuplicates().hasSizeBetween(150, 195);
    }

    @Test
    void aMessageWithNoHandlerIsNamed() {
        assertThatThrownBy(() -> host.pawn().send(new Pop()))
                .hasMessageContaining("Runner#3 has no @Rpc method that takes a Pop");
    }
}
