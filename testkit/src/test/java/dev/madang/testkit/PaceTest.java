package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.state.Networked;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Actors that are updated less often, and clients that run less often. */
class PaceTest {
    abstract static class Midge extends Actor {
        Vec2 velocity = Vec2.X;

        @Override
        protected void tick() {
            velocity = velocity.rotated(random().between(-30, 30));
            transform().translate(velocity.times(3 * deltaTime()));
        }
    }

    static final class At30 extends Midge {}

    @Networked(frequency = 24)
    static final class At24 extends Midge {}

    @Networked(frequency = 15)
    static final class At15 extends Midge {}

    @Networked(frequency = 10)
    static final class At10 extends Midge {}

    @Networked(frequency = 4)
    static final class At4 extends Midge {}

    @ParameterizedTest
    @ValueSource(ints = {0, 80, 300})
    void eachSlowerFrequencyCostsFewerBytesAtAnyLag(int lag) {
        List<Long> costs = Stream.of(At30.class, At24.class, At15.class, At10.class, At4.class)
                .map(type -> bytesFor(type, Conditions.lag(lag)))
                .toList();

        assertThat(costs).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(costs.get(2)).isLessThan(costs.get(0) * 3 / 4);
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "3, 0", "3, 5", "5, 5", "12, 5"})
    void aClientWithFewFramesStillWalksAsFarAsItAsksTo(int framesASecond, int loss) {
        TestMatch match = new TestMatch(Prairie.class, Conditions.lag(150).loss(loss));
        TestClient client = match.join(Prairie.riding(Vec2.X));
        match.step(60);
        float start = Prairie.riderOf(client, match).transform().xy().x();

        for (int frame = 0; frame < 20 * framesASecond; frame++) {
            client.stall(1.0 / framesASecond - 0.005);
            match.step(60 / framesASecond);
        }

        assertThat(Prairie.riderOf(client, match).transform().xy().x() - start).isGreaterThan(0.9f * 20);
    }

    private static long bytesFor(Class<? extends Midge> type, Conditions link) {
        TestMatch match = new TestMatch(Prairie.class, link);
        TestClient client = match.join(Controller.IDLE);
        for (int i = 0; i < 150; i++) {
            match.server().spawn(type);
        }
        match.step(120);
        long before = client.bytesReceived();
        match.step(180);
        return client.bytesReceived() - before;
    }
}
