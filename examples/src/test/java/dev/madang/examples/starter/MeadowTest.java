package dev.madang.examples.starter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import org.junit.jupiter.api.Test;

/** A server and its clients in one thread, on a simulated network. A minute of play takes a moment. */
class MeadowTest {
    private final TestMatch match =
            new TestMatch(Meadow.class, Conditions.lag(150).loss(5));

    @Test
    void everyoneSeesWhoWonAndThenANewRoundStarts() {
        TestClient catcher = match.join(new StarCatch().bot(new RandomStream(1)));
        TestClient watcher = match.join(Controller.IDLE);
        Meadow seen = watcher.world().rules(Meadow.class);
        Contestant seenCatcher = (Contestant) watcher.copyOf(catcher.player());

        match.stepUntil(() -> seen.winner.refersTo(seenCatcher));
        assertThat(seenCatcher.stars).isEqualTo(Meadow.STARS_TO_WIN);

        match.stepUntil(() -> !seen.winner.refersTo(seenCatcher));
        assertThat(seenCatcher.stars).isLessThan(Meadow.STARS_TO_WIN);
    }

    @Test
    void aClientPredictsItsOwnFlight() {
        TestClient catcher = match.join(new StarCatch().bot(new RandomStream(1)));

        match.step(600);

        assertThat(catcher.corrections()).as(catcher.lastCorrection()).isZero();
    }
}
