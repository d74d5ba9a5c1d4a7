package dev.madang.examples.platformer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

class PlatformerTest {
    private static final Controller BOT = Controller.of(Runner.class, RunnerBot::decide);

    private final Simulation simulation = Simulation.start(Valley.class, 1);
    private final World world = simulation.world();
    private Runner.Moves moves = new Runner.Moves(0, false);

    @Test
    void theGateCanBeReachedAndANewRoundFollows() {
        simulation.join(BOT);
        int all = world.all(Persimmon.class).size();
        while (!world.rules(Valley.class).finished && world.tick() < 3600) {
            simulation.step(1);
        }

        assertThat(world.rules(Valley.class).finished)
                .as("at %s", runner().transform().xy())
                .isTrue();
        assertThat(runner().persimmons)
                .isPositive()
                .isEqualTo(all - world.all(Persimmon.class).size());
        simulation.step(365);
        assertThat(world.all(Persimmon.class)).hasSize(all);
    }

    @Test
    void aHeldJumpGoesHigherThanATap() {
        joinAt(new Vec2(4, 4.1f));

        assertThat(peakOfJump(3)).isBetween(0.8f, 1.8f);
        assertThat(peakOfJump(60)).isBetween(2.4f, 3f);
        assertThat(runner().animator.state()).isEqualTo("idle");
    }

    @Test
    void theWaterSendsARunnerBackToTheLastLantern() {
        joinAt(new Vec2(45.5f, 7.1f));
        moves = new Runner.Moves(0.5f, false);
        while (!runner().animator.isIn("stumble") && world.tick() < 600) {
            simulation.step(1);
        }
        assertThat(runner().transform().xy().y()).isLessThan(2);
        moves = new Runner.Moves(0, false);
        simulation.step(90);

        assertThat(runner().transform().xy().distanceTo(new Vec2(46.5f, 7))).isLessThan(0.1f);
    }

    @Test
    void aBeetleIsStompedFromAboveAndHurtsFromTheSide() {
        joinAt(new Vec2(4, 4.1f));
        runner().transform().teleport(beetle(0).transform().xy().plus(new Vec2(0.3f, 1)));
        simulation.step(20);
        assertThat(beetle(0).isStomped()).isTrue();
        assertThat(runner().animator.state()).isEqualTo("jump");

        runner().transform().teleport(beetle(1).transform().xy().plus(new Vec2(1.2f, -0.39f)));
        runner().character.launch(Vec2.ZERO);
        simulation.step(25);
        assertThat(runner().animator.state()).isEqualTo("stumble");
    }

    @Test
    void aClientRunsTheWholeLevelWithoutACorrection() {
        TestMatch match = new TestMatch(Valley.class, Conditions.lag(150));
        TestClient client = match.join(BOT);
        World server = match.server();
        while (!server.rules(Valley.class).finished && server.tick() < 3600) {
            match.step(1);
        }

        assertThat(server.rules(Valley.class).finished).isTrue();
        assertThat(client.corrections()).as(client.lastCorrection()).isZero();
    }

    private void joinAt(Vec2 place) {
        simulation.join(Controller.of(Runner.class, runner -> moves));
        simulation.step(1);
        runner().transform().teleport(place);
        simulation.step(10);
    }

    private float peakOfJump(int ticksHeld) {
        float peak = 0;
        for (int tick = 0; tick < 70; tick++) {
            moves = new Runner.Moves(0, tick < ticksHeld);
            simulation.step(1);
            peak = Math.max(peak, runner().transform().xy().y() - 4);
        }
        return peak;
    }

    private Beetle beetle(int fromTheLeft) {
        return world.all(Beetle.class).stream()
                .sorted(Comparator.comparingDouble(
                        beetle -> beetle.transform().xy().x()))
                .toList()
                .get(fromTheLeft);
    }

    private Runner runner() {
        return world.first(Runner.class);
    }
}
