package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.state.Networked;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.Ref;
import dev.madang.world.Trail;
import dev.madang.world.World;
import org.junit.jupiter.api.Test;

class TrailTest {
    private final TestMatch match = new TestMatch(Prairie.class, Conditions.lag(100));
    private final World server = match.server();
    private final TestClient client = match.join(Controller.IDLE);

    static class Doe extends Actor {
        final Trail trail = add(new Trail());

        @Override
        protected void tick() {
            transform().translate(6 * deltaTime(), 0, 0);
        }
    }

    @Networked(frequency = 10)
    static final class Stag extends Doe {}

    @Test
    void aSlowlyUpdatedActorGoesBackAsFarAsItIsShown() {
        Ref<Doe> doe = Ref.to(server.spawn(Doe.class));
        Ref<Stag> stag = Ref.to(server.spawn(Stag.class));
        match.step(200);

        float shownGap = xOf(doe, client.world()) - xOf(stag, client.world());

        assertThat(shownGap).isGreaterThan(0.3f);
        assertThat(seenX(doe) - seenX(stag)).isCloseTo(shownGap, within(0.02f));
    }

    @Test
    void anActorThatHasJustMountedGoesBackToWhereItWas() {
        Ref<Doe> doe = Ref.to(server.spawn(Doe.class));
        Ref<Prairie.Post> cart = Ref.to(server.spawn(Prairie.Post.class));
        cart.get(server).transform().setPosition(new Vec2(100, 0));
        match.step(100);
        float before = seenX(doe);

        doe.get(server).transform().setParent(cart.get(server));
        match.step(2);

        assertThat(seenX(doe)).isCloseTo(before + 0.2f, within(0.1f));
    }

    private float seenX(Ref<? extends Actor> actor) {
        return server.asSeenBy(Ref.to(client.player()).get(server), () -> xOf(actor, server));
    }

    private static float xOf(Ref<? extends Actor> actor, World world) {
        return actor.get(world).transform().worldPosition().x();
    }
}
