package dev.madang.testkit;

import static dev.madang.testkit.Park.ROUGH;
import static dev.madang.testkit.Park.logOf;
import static dev.madang.testkit.Park.runnerOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.state.Networked;
import dev.madang.state.Replicated;
import dev.madang.testkit.Park.Ball;
import dev.madang.testkit.Park.Boots;
import dev.madang.testkit.Park.Moves;
import dev.madang.testkit.Park.Runner;
import dev.madang.testkit.Park.Sign;
import dev.madang.world.Controller;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.Ref;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PredictionTest {
    private final TestMatch match = new TestMatch(Park.class, ROUGH);
    private Vec2 direction = Vec2.ZERO;
    private boolean toss;
    private final TestClient client = match.join(Controller.of(Runner.class, runner -> {
        Moves moves = new Moves(direction, toss);
        toss = false;
        return moves;
    }));

    private Runner mine() {
        return (Runner) client.player().pawn();
    }

    private void toss() {
        toss = true;
        match.stepUntil(() -> !toss);
    }

    @Test
    void thePawnAnswersInTheTickOfTheInput() {
        match.step(60);
        long tick = client.world().tick();

        direction = Vec2.X;
        match.stepUntil(() -> client.world().tick() > tick);

        assertThat(mine().transform().xy().x()).isPositive();
        assertThat(runnerOf(client, match).transform().xy().x()).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void erraticPlayIsAlmostNeverCorrected(long seed) {
        TestMatch seeded = new TestMatch(Park.class, ROUGH, seed);
        RandomStream random = new RandomStream(seed);
        TestClient erratic = seeded.join(Controller.of(
                Runner.class, runner -> new Moves(Vec2.fromAngle(random.between(0, 360)), random.chance(0.05f))));

        seeded.step(5000);

        assertThat(runnerOf(erratic, seeded).tosses).isGreaterThan(200);
        assertThat(erratic.corrections()).as(erratic.lastCorrection()).isLessThan(5);
    }

    @Test
    void aDisagreementIsCorrectedOnceAndThePictureEasesOver() {
        direction = Vec2.X;
        match.step(60);

        runnerOf(client, match).transform().translate(0, 1, 0);
        List<Float> drawn = new ArrayList<>();
        for (int i = 0; i < 90; i++) {
            match.step();
            assertThat(mine().transform().xy().y()).isIn(0f, 1f);
            client.draw(() -> drawn.add(mine().transform().xy().y()));
        }

        assertThat(client.corrections()).isEqualTo(1);
        assertThat(client.lastCorrection()).startsWith("Runner#3.transform.position is ");
        assertThat(drawn).startsWith(0f).endsWith(1f).isSorted();
        for (int i = 1; i < drawn.size(); i++) {
            assertThat(drawn.get(i) - drawn.get(i - 1)).isLessThan(0.2f);
        }
    }

    @Test
    void aRollbackBetweenASpawnAndItsConfirmationLeavesOneBallOnAnUnbrokenPath() {
        match.step(60);
        runnerOf(client, match).health = 50;
        match.step(1);
        toss();
        Ball ball = client.world().first(Ball.class);
        assertThat(client.corrections()).isZero();
        assertThat(match.server().all(Ball.class)).isEmpty();

        match.stepUntil(() -> client.corrections() == 1);
        assertThat(match.server().all(Ball.class))
                .as("the rollback came before the confirmation")
                .isEmpty();
        for (int i = 0; i < 40; i++) {
            assertThat(client.world().all(Ball.class)).containsExactly(ball);
            assertThat(mine().lastBall.get(client.world())).isSameAs(ball);
            long age = client.world().tick() - (ball.life.endTick() - 60);
            assertThat(ball.transform().xy().length()).isCloseTo(age * 12f / 60, within(1e-3f));
            match.step();
        }

        assertThat(client.corrections()).isEqualTo(1);
        assertThat(match.server().first(Ball.class).id()).isEqualTo(ball.id());
    }

    @Test
    void aSpawnThatTheServerRejectsVanishes() {
        match.step(60);
        Ref<Runner> runner = Ref.to(runnerOf(client, match));
        runner.get(match.server()).player().possess(null);
        toss();
        Ref<Ball> ball = mine().lastBall;
        assertThat(ball.get(client.world())).isNotNull();

        match.step(40);

        assertThat(ball.get(client.world())).isNull();
        assertThat(runner.get(client.world()).tosses).isZero();
        match.assertClientsAgree();
    }

    @Test
    void aWriteToOrSpawnOfAnUnpredictedActorIsUndone() {
        Ref<Sign> sign = Ref.to(match.server().spawn(Sign.class));
        runnerOf(client, match).litters = true;
        match.step(60);

        toss();
        assertThat(client.world().all(Sign.class)).singleElement().matches(only -> only.visits == 0);
        assertThat(logOf(client.world())).isEmpty();

        match.step(50);
        assertThat(client.world().all(Sign.class)).hasSize(2);
        assertThat(sign.get(client.world()).visits).isEqualTo(1);
    }

    @Test
    void aPredictedComponentRunsAheadWithItsPawn() {
        match.step(60);
        runnerOf(client, match).add(new Boots());
        match.step(120);

        assertThat(mine().component(Boots.class).wear)
                .isEqualTo(120 + client.world().tick() - match.server().tick());
        assertThat(client.corrections()).isEqualTo(1);
    }

    @Test
    void aPressCountsOnceThoughTheLinkDropsOutAroundIt() {
        match.step(60);
        for (int press = 1; press <= 10; press++) {
            client.setConditions(press % 2 == 0 ? ROUGH.loss(100) : ROUGH);
            toss();
            client.setConditions(ROUGH.loss(100));
            match.step(2 * press);
            client.setConditions(ROUGH);
            match.step(90);

            assertThat(runnerOf(client, match).tosses).isEqualTo(press);
            assertThat(mine().tosses).isEqualTo(press);
        }
    }

    @Test
    void predictionMovesWithPossession() {
        TestClient other = match.join(Park.running(Vec2.Y));
        direction = Vec2.X;
        match.step(60);
        Runner first = runnerOf(client, match);
        Runner second = runnerOf(other, match);
        var firstPlayer = first.player();

        second.player().possess(first);
        firstPlayer.possess(second);
        match.step(90);

        assertThat(mine().id()).isEqualTo(second.id());
        assertThat(mine().transform().xy().x())
                .isGreaterThan(second.transform().xy().x());
        assertThat(client.copyOf(first).transform().xy().y())
                .isPositive()
                .isLessThan(first.transform().xy().y());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 60, 300})
    void aClientLeadsByLittleMoreThanTheWayToTheServer(double lag) {
        client.setConditions(Conditions.lag(lag));
        direction = Vec2.X;
        match.step(3600);

        long lead = client.world().tick() - match.server().tick();
        assertThat(lead - lag / 2 * 60 / 1000).isBetween(1.0, 5.0);
    }

    record Lean(float amount) {}

    @Networked(inputPrecision = 0.25f)
    static final class Skater extends Pawn<Lean> {
        @Replicated
        float lean;

        @Override
        protected void control(Lean input) {
            lean = input.amount();
            transform().translate(lean, 0, 0);
        }
    }

    @Test
    void anInputIsRoundedBeforeItIsPredictedSoRoundingCausesNoCorrection() {
        TestMatch rink = new TestMatch(Prairie.class, Conditions.lag(150));
        RandomStream random = new RandomStream(1);
        TestClient skater = rink.join(Controller.of(Skater.class, pawn -> new Lean(random.between(0.4f, 0.6f))));
        rink.server().first(Player.class).possess(rink.server().spawn(Skater.class));
        rink.step(60);
        long corrections = skater.corrections();

        rink.step(120);

        assertThat(rink.server().first(Skater.class).lean).isEqualTo(0.5f);
        assertThat(skater.corrections()).isEqualTo(corrections);
    }

    @Test
    void largeInputsArriveExactlyThoughPacketsOvertakeEachOther() {
        TestMatch plain = new TestMatch(Prairie.class, Conditions.lag(150).jitter(90));
        RandomStream random = new RandomStream(1);
        TestClient rider = plain.join(pawn -> new Prairie.Reins(random.inCircle(3), false, random.inCircle(9), 0));
        plain.step(300);
        long corrections = rider.corrections();

        plain.step(1200);

        assertThat(rider.corrections() - corrections).isLessThan(3);
    }
}
