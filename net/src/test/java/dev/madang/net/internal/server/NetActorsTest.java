package dev.madang.net.internal.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.Engine;
import dev.madang.state.Interest;
import dev.madang.state.Networked;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import org.junit.jupiter.api.Test;

class NetActorsTest {
    static final class Rules extends GameRules<Player> {}

    @Networked(interest = Interest.NEARBY)
    static final class Segment extends Actor {
        @Override
        protected void tick() {
            transform().translate(1, 0, 0);
        }
    }

    @Test
    void aChildIsPlacedOnceHoweverManyOfItsAncestorsMove() {
        Simulation simulation = Simulation.start(Rules.class, 1);
        Engine.of(simulation).messages().setOutbox((target, part, handler, value) -> {});
        Segment tail = simulation.world().spawn(Segment.class);
        for (int i = 1; i < 50; i++) {
            Segment next = simulation.world().spawn(Segment.class);
            next.transform().setParent(tail);
            tail = next;
        }
        NetActors netActors = new NetActors(Engine.of(simulation));
        Engine.of(simulation).presenter().readOnly(() -> netActors.publish(0));
        netActors.finishSnapshot();

        simulation.step();
        netActors.noteStep();
        Engine.of(simulation).presenter().readOnly(() -> netActors.publish(2));

        assertThat(netActors.find(tail.id()).x).isEqualTo(50);
        // Each is listed for its own move, and for its place in the world.
        assertThat(netActors.moved.size()).isLessThanOrEqualTo(2 * 50);
    }
}
