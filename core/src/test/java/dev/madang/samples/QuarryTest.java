package dev.madang.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec2;
import dev.madang.samples.Quarry.Boulder;
import dev.madang.samples.Quarry.Controls;
import dev.madang.samples.Quarry.Detonate;
import dev.madang.samples.Quarry.Miner;
import dev.madang.samples.Quarry.Score;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import org.junit.jupiter.api.Test;

class QuarryTest {
    @Test
    void aControllerSteersItsPawn() {
        Simulation simulation = Simulation.start(Quarry.class, 1);
        Player player = simulation.join(Controller.of(Miner.class, miner -> new Controls(Vec2.X)));
        simulation.step(60);

        assertThat(player.pawn().transform().position().x()).isCloseTo(5, within(0.001f));
    }

    @Test
    void threeChargesBreakABoulder() {
        Simulation simulation = Simulation.start(Quarry.class, 1);
        Miner miner = (Miner) simulation.join(Controller.IDLE).pawn();
        for (int i = 0; i < 3; i++) {
            miner.send(new Detonate());
        }
        simulation.step(130);

        assertThat(simulation.world().all(Boulder.class)).isEmpty();
        assertThat(simulation.world().service(Score.class).broken).isEqualTo(1);
    }
}
