package dev.madang.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import org.junit.jupiter.api.Test;

/** What a client of the arena sends. */
class UploadTest {
    @Test
    void itIsUnderThreeKilobytesASecondOnABadLink() {
        TestMatch match = new TestMatch(Round.class, Conditions.lag(150).loss(5));
        for (int bot = 0; bot < 3; bot++) {
            match.simulation().joinBot(brain(bot));
        }
        TestClient client = match.join(brain(9));
        match.step(120);
        long before = client.bytesSent();

        match.step(20 * 60);

        assertThat((client.bytesSent() - before) / 20).isLessThan(3000);
    }

    private static Controller brain(long seed) {
        return Controller.of(Hero.class, new HeroBot(new RandomStream(seed))::decide);
    }
}
