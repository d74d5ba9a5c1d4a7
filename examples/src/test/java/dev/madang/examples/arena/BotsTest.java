package dev.madang.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec3;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import org.junit.jupiter.api.Test;

class BotsTest {
    @Test
    void sixteenBotsFightAndNobodyLeavesTheCourtyard() {
        Simulation simulation = Simulation.start(Round.class, 1);
        World world = simulation.world();
        for (int bot = 0; bot < 16; bot++) {
            simulation.joinBot(Controller.of(Hero.class, new HeroBot(new RandomStream(bot))::decide));
        }
        for (int tick = 0; tick < 1800; tick++) {
            simulation.step();
            for (Hero hero : world.all(Hero.class)) {
                Vec3 place = hero.transform().position();
                assertThat(Math.abs(place.x()) < 20 && Math.abs(place.z()) < 28 && place.y() > -0.1 && place.y() < 8)
                        .as("%s is at %s on tick %d", hero, place, tick)
                        .isTrue();
            }
        }

        assertThat(world.rules(Round.class).tigerKills).isPositive();
        assertThat(world.rules(Round.class).rabbitKills).isPositive();
        assertThat(world.all(Warrior.class))
                .filteredOn(warrior -> warrior.team == Team.TIGERS)
                .hasSize(8);
    }
}
