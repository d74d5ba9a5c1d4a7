package dev.madang.testkit;

import static dev.madang.testkit.Park.ROUGH;
import static dev.madang.testkit.Park.logOf;
import static dev.madang.testkit.Park.runnerOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec2;
import dev.madang.testkit.Park.Ask;
import dev.madang.world.Controller;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTest {
    private final TestMatch match = new TestMatch(Park.class, ROUGH);
    private final TestClient client = match.join(Park.running(Vec2.X));

    @Test
    void aPauseStopsEveryoneButNotMessagesOrJoins() {
        match.step(60);
        match.server().setPaused(true);
        long tick = match.server().tick();
        match.step(60);

        client.player().pawn().send(new Ask(1));
        TestClient late = match.join(Controller.IDLE);
        match.step(60);

        assertThat(client.world().tick()).isEqualTo(tick);
        assertThat(late.world().isPaused()).isTrue();
        assertThat(logOf(match.server())).containsExactly("ask 1");
        match.assertClientsAgree();

        match.server().setPaused(false);
        assertRecovers(60);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.25f, 3})
    void clientsFollowTheTimeScale(float scale) {
        match.server().setTimeScale(scale);
        assertRecovers(60 * scale);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 1, 40})
    void aClientRecoversFromItsOwnStall(double seconds) {
        client.stall(seconds);
        match.step((int) (seconds * 60));
        assertRecovers(60);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 1, 40})
    void aClientRecoversFromTheServersStall(double seconds) {
        match.stallServer(seconds);
        match.step((int) (seconds * 60));
        assertRecovers(60);
    }

    /** After a few seconds, the pawn runs at full speed on both sides and needs no more correcting. */
    private void assertRecovers(float ticksPerSecond) {
        match.step(300);
        long corrections = client.corrections();
        long tick = client.world().tick();
        float x = runnerOf(client, match).transform().xy().x();

        match.step(600);

        assertThat(client.closedBecause()).isNull();
        assertThat(client.corrections()).as(client.lastCorrection()).isEqualTo(corrections);
        assertThat((float) (client.world().tick() - tick)).isCloseTo(10 * ticksPerSecond, within(8f));
        assertThat(runnerOf(client, match).transform().xy().x() - x).isCloseTo(ticksPerSecond, within(0.2f));
    }
}
