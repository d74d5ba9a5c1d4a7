package dev.madang.examples.kickoff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Vec3;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotsTest {
    private static Simulation start(int bots) {
        Simulation simulation = Simulation.start(Match.class, 1);
        for (int i = 0; i < bots; i++) {
            simulation.joinBot(new Kickoff().bot(new RandomStream(i)));
        }
        return simulation;
    }

    @ParameterizedTest
    @ValueSource(floats = {-20, 0, 20})
    void aBotAloneFetchesABallFromBehindItAndScoresAtTheRightEnd(float x) {
        Simulation simulation = start(1);
        Match match = simulation.world().rules(Match.class);
        simulation.world().first(Ball.class).transform().teleport(new Vec3(x, Ball.RADIUS, -26));

        for (int second = 0; second < 45 && !match.isCheering(); second++) {
            simulation.step(60);
        }

        assertThat(match.blueGoals).isOne();
        assertThat(match.orangeGoals).isZero();
    }

    @Test
    void fourBotsScoreAgainstEachOther() {
        Simulation simulation = start(4);
        Match match = simulation.world().rules(Match.class);

        simulation.step(60 * 120);

        assertThat(match.blueGoals + match.orangeGoals).isGreaterThanOrEqualTo(2);
    }

    @Test
    void fourBotsPassTheSyncTestThroughAGoalAndAKickoff() {
        Simulation simulation = start(4);
        Match match = simulation.world().rules(Match.class);
        Ball ball = simulation.world().first(Ball.class);
        SyncTest.watch(simulation);

        simulation.step(480);
        ball.transform().teleport(new Vec3(0, 2, Pitch.HALF_LENGTH + 3));
        simulation.step(420);

        assertThat(match.blueGoals).isPositive();
        assertThat(match.kickoff.isOver(simulation.world())).isTrue();
    }
}
