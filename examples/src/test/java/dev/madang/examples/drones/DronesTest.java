package dev.madang.examples.drones;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.Ref;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import org.junit.jupiter.api.Test;

class DronesTest {
    @Test
    void aClientLaunchesDronesInTheSphereAndSwapsAManoeuvreInFlight() {
        TestMatch match = new TestMatch(Airfield.class, Conditions.lag(100));
        TestClient client = match.join(Controller.IDLE);
        match.step(30);
        Drone seen = client.world().first(Drone.class);
        Class<?> next = seen.component(Manoeuvre.class).next().getClass();
        client.world().localPlayer().send(new Operator.Swap(Ref.to(seen)));
        for (int i = 0; i < 20; i++) {
            client.world().localPlayer().send(new Operator.Launch());
        }
        match.step(30);

        assertThat(client.world().first(Drone.class).components(Manoeuvre.class))
                .singleElement()
                .isInstanceOf(next);
        assertThat(match.server().all(Drone.class))
                .hasSize(26)
                .allMatch(drone -> drone.station.distanceTo(Airfield.MIDDLE) <= Airfield.RADIUS);
    }

    @Test
    void aRayTellsWhetherItHits() {
        Simulation simulation = Simulation.start(Airfield.class, 1);
        World world = simulation.world();
        world.first(Drone.class).transform().setPosition(new Vec3(50, 2, 50));
        world.all(Drone.class).get(1).transform().setPosition(new Vec3(50, 20, 50));
        simulation.step(1);

        assertThat(world.first(Drone.class).seesSomething()).isTrue();
        assertThat(world.all(Drone.class).get(1).seesSomething()).isFalse();
    }
}
