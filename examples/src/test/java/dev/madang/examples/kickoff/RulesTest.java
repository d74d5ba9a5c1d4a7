package dev.madang.examples.kickoff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
    private static final Controls AHEAD = new Controls(1, 0, false, false);

    private final Simulation simulation = Simulation.start(Match.class, 1);
    private final World world = simulation.world();
    private final Match match = world.rules(Match.class);
    private final Ball ball = world.first(Ball.class);
    private Controls controls = Controls.NONE;
    private final Car car = (Car) simulation.join(pawn -> controls).pawn();

    private void step(float seconds) {
        simulation.step(Math.round(60 * seconds));
    }

    /** Waits for the kick-off, and puts the car at the start of a clear lane. */
    private void startInLane() {
        step(Match.COUNTDOWN_SECONDS);
        car.transform().teleport(new Vec3(12, Wheels.RIDE_HEIGHT, -32));
        car.transform().setRotation(Quat.IDENTITY);
    }

    private void shoot(Team team, float x) {
        ball.transform().teleport(new Vec3(x, 2, team.forward * (Pitch.HALF_LENGTH - 3)));
        ball.body.setVelocity(Vec3.Z.times(30 * team.forward));
        step(0.25f);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 90, 180})
    void aDroppedCarSettlesOnItsSprings(float roll) {
        startInLane();
        car.transform().translate(0, 0.6f, 0);
        car.transform().setRotation(Quat.axisAngle(Vec3.Z, roll));

        step(3);

        assertThat(car.transform().position().y()).isCloseTo(Wheels.RIDE_HEIGHT, within(0.02f));
        assertThat(car.transform().rotation().rotate(Vec3.Y).angleTo(Vec3.Y)).isLessThan(0.5f);
        assertThat(car.body.velocity().length()).isLessThan(0.02f);
    }

    @Test
    void aCarWaitsForTheCountdown() {
        Vec3 start = car.transform().position();
        controls = new Controls(1, 0, true, true);

        step(Match.COUNTDOWN_SECONDS - 0.1f);

        assertThat(car.transform().position().distanceTo(start)).isLessThan(0.02f);
        assertThat(match.count()).isOne();
        assertThat(match.secondsLeft()).isEqualTo(Match.SECONDS);
    }

    @Test
    void aCarTurnsRightAtSpeedWithLittleSlide() {
        startInLane();
        controls = AHEAD;
        step(2);
        controls = new Controls(1, 1, false, false);
        step(1);

        assertThat(Maths.atan2(-car.forward().x(), car.forward().z())).isBetween(100f, 140f);
        assertThat(car.speed()).isGreaterThan(12);
        assertThat(car.body.velocity().angleTo(car.forward())).isLessThan(10);
    }

    @Test
    void aJumpClearsTheBallAndCannotBeRepeatedInTheAir() {
        startInLane();
        controls = new Controls(0, 0, false, true);
        float highest = 0;
        for (int tick = 0; tick < 55; tick++) {
            simulation.step();
            highest = Math.max(highest, car.transform().position().y());
        }

        assertThat(highest).isBetween(2 * Ball.RADIUS, 3f);
    }

    @Test
    void boostDrainsAndRefills() {
        startInLane();
        controls = new Controls(1, 0, true, false);
        step(Car.SECONDS_TO_DRAIN + 0.1f);
        assertThat(car.speed()).isBetween(Car.TOP_SPEED + 5, Car.BOOSTED_SPEED);
        assertThat(car.boost).isLessThan(0.02f);
        assertThat(car.boosting).isFalse();

        controls = Controls.NONE;
        step(Car.SECONDS_TO_REFILL / 2);
        assertThat(car.boost).isCloseTo(0.5f, within(0.02f));
        step(Car.SECONDS_TO_REFILL / 2);
        assertThat(car.boost).isOne();
    }

    @ParameterizedTest
    @EnumSource(Team.class)
    void aGoalCountsOnceForTheAttackersAndAllLineUpAgain(Team team) {
        Vec3 start = car.transform().position();
        startInLane();
        shoot(team, 0);
        float clock = match.secondsLeft();

        step(Match.CHEER_SECONDS + 1);

        assertThat(match.blueGoals).isEqualTo(team == Team.BLUE ? 1 : 0);
        assertThat(match.orangeGoals).isEqualTo(team == Team.ORANGE ? 1 : 0);
        assertThat(match.isCountingDown()).isTrue();
        assertThat(match.secondsLeft()).isEqualTo(clock).isLessThan(Match.SECONDS);
        assertThat(ball.transform().position().distanceTo(Vec3.Y.times(Ball.RADIUS)))
                .isLessThan(0.01f);
        assertThat(car.transform().position().distanceTo(start)).isLessThan(0.02f);
    }

    @Test
    void aShotBesideTheGoalBouncesBack() {
        startInLane();
        shoot(Team.BLUE, Pitch.GOAL_HALF_WIDTH + 3);

        assertThat(match.blueGoals).isZero();
        assertThat(ball.body.velocity().z()).isLessThan(-10);
    }

    @Test
    void aDrawGoesOnUntilTheNextGoalAndThenANewMatchStarts() {
        startInLane();
        match.fullTime = world.timer(1);
        step(2);
        assertThat(match.over).isFalse();

        shoot(Team.ORANGE, 0);
        assertThat(match.over).isTrue();

        step(2 * Match.CHEER_SECONDS + 1);
        Match next = simulation.world().rules(Match.class);
        assertThat(next.orangeGoals).isZero();
        assertThat(next.isCountingDown()).isTrue();
        assertThat(simulation.world().all(Car.class)).hasSize(1);
    }
}
