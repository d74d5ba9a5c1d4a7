package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.SimulatedNetwork;
import dev.madang.testkit.Prairie.Bush;
import dev.madang.testkit.Prairie.Post;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Memory stays bounded while actors keep coming and going. */
class ChurnTest {
    private final TestMatch match = new TestMatch(Prairie.class, Conditions.lag(100));
    private final World server = match.server();
    private final TestClient client = match.join(Controller.IDLE);

    @Test
    void aClientThatConfirmsNoRemovalsIsDropped() {
        replacePosts(9000);
        match.stepUntil(() -> client.world().all(Post.class).size() == 9000);
        client.stall(1000);

        for (int i = 0; i < 1000; i++) {
            replacePosts(0);
        }

        assertThat(server.all(Player.class)).isEmpty();
    }

    @Test
    void whatComesAndGoesWhileAClientIsSilentIsNotKeptForIt() {
        client.stall(1000);
        long[] held = new long[2];

        for (int round = 0; round < held.length; round++) {
            for (int i = 0; i < 750; i++) {
                replacePosts(20);
            }
            held[round] = Reachable.count(List.of(match.simulation()), Set.of(SimulatedNetwork.class, TestMatch.class));
        }

        assertThat(held[1]).isLessThan(held[0] + 1500);
    }

    @Test
    void anActorThatCameBackDoesNotKeepTheGoneOnesInAClientsMemory() {
        Ref<Bush> bush = Ref.to(server.spawn(Bush.class));
        for (int x : new int[] {10, 100, 10}) {
            bush.get(server).transform().setPosition(new Vec2(x, 0));
            match.step(30);
        }
        long[] held = new long[2];

        for (int round = 0; round < held.length; round++) {
            for (int i = 0; i < 300; i++) {
                bush.get(server).berries++;
                replacePosts(5);
            }
            held[round] = Reachable.count(List.of(client), Set.of(SimulatedNetwork.class, TestMatch.class));
        }

        assertThat(held[1]).isLessThan(held[0] + 1500);
    }

    private void replacePosts(int count) {
        server.all(Post.class).forEach(Actor::despawn);
        for (int i = 0; i < count; i++) {
            server.spawn(Post.class);
        }
        match.step(2);
    }
}
