package dev.madang.examples.tutorial.tag;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.*;
import dev.madang.world.Controller;
import org.junit.jupiter.api.Test;

class DashTest {
    @Test
    void aDashStartsAtOnceAndTheServerAgrees() {
        TestMatch match = new TestMatch(Yard.class, Conditions.lag(150).loss(5));
        TestClient client = match.join(Controller.IDLE);
        match.step(60);

        client.setController(Controller.of(Runner.class, runner -> new Controls(Vec2.X, true)));
        match.step(2);
        assertThat(client.world().first(Runner.class).abilities.get(Moves.SPEED))
                .isEqualTo(12);
        assertThat(match.server().first(Runner.class).abilities.get(Moves.SPEED))
                .isEqualTo(4);

        match.step(300);
        assertThat(client.corrections()).isZero();
    }
}
