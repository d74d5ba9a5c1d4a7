package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.transport.Conditions;
import dev.madang.testkit.Ring.Boxer;
import dev.madang.testkit.Ring.Dart;
import dev.madang.testkit.Ring.Hands;
import dev.madang.testkit.Ring.Moves;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pawns that all clients predict. */
class SharedPredictionTest {
    private final TestMatch match = new TestMatch(Ring.class, Conditions.lag(150));
    private final World server = match.server();
    private final Hands redHands = new Hands();
    private final Hands blueHands = new Hands();
    private final TestClient red = match.join(redHands);
    private final TestClient blue = match.join(blueHands);
    private final Boxer redBoxer = server.all(Boxer.class).get(0);
    private final Boxer blueBoxer = server.all(Boxer.class).get(1);

    @BeforeEach
    void settle() {
        match.step(120);
    }

    @Test
    void theFoeFlinchesInTheTickThatTheJabLands() {
        redHands.queue.add(Moves.JAB);
        match.stepUntil(redHands.queue::isEmpty);
        long thrown = red.world().tick();
        match.stepUntil(() -> red.copyOf(blueBoxer).health < 100);

        assertThat(red.world().tick() - thrown + 1).isEqualTo(Ring.JAB_TICKS);
        assertThat(Ring.logOf(red.world())).containsExactly("thud");
        assertThat(blueBoxer.health).isEqualTo(100);

        match.step(60);
        assertThat(red.corrections()).as(red.lastCorrection()).isZero();
        assertThat(blue.wrongGuesses()).as(blue.lastCorrection()).isZero();
        assertThat(Ring.logOf(blue.world())).containsExactly("thud");
        match.assertClientsAgree();
    }

    @Test
    void aHitThatWasBlockedIsTakenBackWithItsSpark() {
        redHands.queue.add(Moves.JAB);
        match.step(3);
        blueHands.held = Moves.BLOCK;
        match.stepUntil(() -> red.copyOf(blueBoxer).health < 100);
        assertThat(red.world().all(Workshop.Glint.class)).hasSize(1);

        match.step(20);

        assertThat(red.copyOf(blueBoxer).health).isEqualTo(100);
        assertThat(red.world().all(Workshop.Glint.class)).isEmpty();
        assertThat(Ring.logOf(blue.world())).isEmpty();
        assertThat(red.wrongGuesses()).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everyHitShowsOnceOnEveryPeerUnderLoss(long seed) {
        RandomStream random = new RandomStream(seed);
        for (TestClient client : List.of(red, blue)) {
            client.setConditions(Conditions.lag(150).loss(5).jitter(10));
        }
        for (int tick = 0; tick < 1200; tick++) {
            for (Hands hands : List.of(redHands, blueHands)) {
                hands.held = new Moves(random.between(-1, 1), false, false, false);
                // Two presses in a row would count as a held button, which is guessed to go on.
                if (tick % 3 == 0 && random.chance(0.1f)) {
                    hands.queue.add(Moves.JAB);
                }
            }
            match.step();
        }
        match.step(120);

        int hits = 200 - redBoxer.health - blueBoxer.health;
        assertThat(hits).isGreaterThan(40);
        for (TestClient client : List.of(red, blue)) {
            assertThat(Ring.logOf(client.world()).size()).isEqualTo(hits);
            assertThat(client.world().all(Workshop.Glint.class).size()).isEqualTo(hits);
        }
    }

    @Test
    void aHeldInputIsGuessedExactlyAndAPressIsNotRepeated() {
        blueHands.held = new Moves(3, false, false, false);
        match.step(60);
        long before = red.rollbacks();
        blueHands.queue.add(new Moves(3, true, false, false));
        for (int tick = 0; tick < 600; tick++) {
            match.step();
            assertThat(red.copyOf(blueBoxer).jabs).isLessThan(2);
        }

        assertThat(red.copyOf(blueBoxer).jabs).isOne();
        assertThat(red.rollbacks() - before).isOne();
        assertThat(red.drawnError(blueBoxer)).isLessThan(0.05f);
    }

    @Test
    void aBotsAndAHostsPawnsAreSharedToo() {
        Player bot = match.simulation().joinBot(pawn -> new Moves(0.123456f, false, false, false));
        Player host = match.simulation().join(pawn -> new Moves(-2, false, false, false));
        match.step(900);

        assertThat(red.drawnError(bot.pawn())).isLessThan(0.01f);
        assertThat(red.drawnError(host.pawn())).isLessThan(0.01f);
    }

    @Test
    void whatASharedPawnSpawnsIsPredictedByAllAndOutlivesIt() {
        blueHands.queue.add(Moves.SHOOT);
        match.stepUntil(() -> red.world().first(Dart.class) != null);
        Dart seen = red.world().first(Dart.class);
        assertThat(red.predicts(seen)).isTrue();
        match.stepUntil(() -> server.first(Dart.class) != null);
        Dart real = server.first(Dart.class);
        real.ticksLeft = 100;
        blueBoxer.despawn();
        match.step(40);

        assertThat(real.id()).isEqualTo(seen.id());
        assertThat(red.predicts(real)).isTrue();
        match.step(120);
        assertThat(Ring.logOf(red.world())).last().isEqualTo(Ring.logOf(server).get(0));
    }

    @Test
    void anOwnerOnlyFieldStaysWithItsOwnerAndCodeThatTripsOnThatIsOnlyAWrongGuess() {
        blueBoxer.plan = "";
        blueBoxer.readsPlan = true;
        match.step(60);

        assertThat(red.copyOf(blueBoxer).plan).isNull();
        assertThat(red.closedBecause()).isNull();
        assertThat(blue.copyOf(blueBoxer).plan).isEmpty();
        assertThat(Ring.logOf(server)).contains("taunt");
        assertThat(match.refusedMessages()).isZero();
    }

    @Test
    void beingHitIsNewsAndAHiddenCauseIsAWrongGuess() {
        redHands.held = new Moves(1, false, false, false);
        match.step(60);
        redBoxer.health = 50;
        match.step(30);
        assertThat(red.corrections()).isOne();
        assertThat(red.wrongGuesses()).isZero();

        redBoxer.luck = 1;
        match.step(60);
        assertThat(red.wrongGuesses()).isGreaterThan(20).isEqualTo(red.corrections() - 1);
        assertThat(red.lastCorrection()).contains("position");
        assertThat(red.drawnError(redBoxer)).isBetween(0.2f, 0.5f);
    }
}
