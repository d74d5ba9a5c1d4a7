package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec3;
import dev.madang.testkit.Prairie.Boulder;
import dev.madang.testkit.Prairie.Cloud;
import dev.madang.testkit.Prairie.Stone;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A change of parent that keeps an actor's place keeps its picture there too. */
class ReparentTest {
    private static final Vec3 PLACE = new Vec3(-2, 4, 1);

    @Property(tries = 60, seed = "1")
    void throughAnyHandOversAtAnyRate(@ForAll long seed) {
        RandomStream random = new RandomStream(seed);
        List<Class<? extends Stone>> kinds = List.of(Stone.class, Cloud.class, Boulder.class);
        TestMatch match = new TestMatch(Prairie.class, Park.ROUGH, seed);
        TestClient client = match.join(Controller.IDLE);
        World server = match.server();
        Ref<Actor> item = Ref.to(
                random.chance(0.25f) ? Prairie.riderOf(client, match) : server.spawn(kinds.get(random.nextInt(3))));
        item.get(server).transform().setPosition(PLACE);
        match.step(120);

        Ref<Stone> parent = Ref.empty();
        for (int change = 0; change < 6; change++) {
            Stone next = random.chance(0.3f)
                    ? null
                    : server.spawn(kinds.get(random.nextInt(3)), fresh -> {
                        fresh.transform().setPosition(random.inSphere(20));
                        fresh.transform().setAngle(random.between(0, 360));
                    });
            item.get(server).transform().setParent(next);
            if (parent.get(server) != null && random.chance(0.7f)) {
                parent.get(server).despawn();
            }
            parent = Ref.to(next);
            for (int tick = 1 + random.nextInt(40); tick > 0; tick--) {
                match.step();
                client.draw(() -> assertThat(item.get(client.world())
                                .transform()
                                .worldPosition()
                                .distanceTo(PLACE))
                        .isLessThan(0.01f));
            }
        }
        match.step(120);
        match.assertClientsAgree();
    }
}
