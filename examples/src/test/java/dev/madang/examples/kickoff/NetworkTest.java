package dev.madang.examples.kickoff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Actor;
import dev.madang.world.RandomStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class NetworkTest {
    @Test
    void onABadLinkTheOpponentAndTheBallAreDrawnNearWhereTheyAre() {
        TestMatch match = new TestMatch(Match.class, Conditions.lag(150).loss(5));
        TestClient blue = match.join(new Kickoff().bot(new RandomStream(1)));
        TestClient orange = match.join(new Kickoff().bot(new RandomStream(2)));
        Ball ball = match.server().first(Ball.class);

        match.step(900);
        // A goal brings a kick-off, which clients must get right too.
        ball.transform().teleport(new Vec3(0, 2, Pitch.HALF_LENGTH + 3));
        match.step(900);

        for (TestClient client : List.of(blue, orange)) {
            Actor opponent = (client == blue ? orange : blue).player().pawn();
            assertThat(client.predicts(opponent)).isTrue();
            assertThat(client.predicts(ball)).isTrue();
            // Drawn in the past, a car at speed would be about 4 m off.
            assertThat(client.drawnError(opponent)).isLessThan(0.5f);
            assertThat(client.drawnError(ball)).isLessThan(0.25f);
            assertThat(client.drawnError(client.player().pawn())).isLessThan(0.1f);
            assertThat(client.wrongGuesses()).as(client.lastCorrection()).isLessThanOrEqualTo(2);
            assertThat(client.world().rules(Match.class).blueGoals).isPositive();
        }
    }

    @Test
    void aHitchOfTheClientIsNoWrongGuess() {
        TestMatch match = new TestMatch(Match.class, Conditions.lag(150));
        TestClient client = match.join(new Kickoff().bot(new RandomStream(1)));
        match.step(300);
        long before = client.corrections();

        for (int hitch = 0; hitch < 5; hitch++) {
            client.stall(0.15);
            match.step(200);
        }

        assertThat(client.corrections()).isGreaterThan(before);
        assertThat(client.wrongGuesses()).as(client.lastCorrection()).isZero();
    }
}
