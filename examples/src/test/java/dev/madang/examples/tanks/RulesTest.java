package dev.madang.examples.tanks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec2;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import org.junit.jupiter.api.Test;

class RulesTest {
    private final Simulation simulation = Simulation.start(Battle.class, 1);
    private final World world = simulation.world();

    private Commander join(Vec2 at, Controls orders) {
        Player player = simulation.join(Controller.of(Tank.class, tank -> orders));
        player.pawn().transform().setPosition(at);
        return (Commander) player;
    }

    @Test
    void aDiagonalIsNoFaster() {
        Vec2 start = new Vec2(-7, -2.5f);
        Commander driver = join(start, new Controls(new Vec2(50, 50), Vec2.X, false));

        simulation.step(30);

        assertThat(driver.pawn().transform().xy().distanceTo(start)).isCloseTo(Tank.SPEED / 2, within(1e-3f));
    }

    @Test
    void wallsStopTanksAndShells() {
        Commander shooter = join(new Vec2(-4, 0), new Controls(Vec2.X, Vec2.X, true));
        Commander hidden = join(new Vec2(4, 0), new Controls(Vec2.ZERO, Vec2.X, false));

        simulation.step(300);

        assertThat(shooter.pawn().transform().xy().x()).isCloseTo(-1 - Tank.RADIUS, within(1e-3f));
        assertThat(((Tank) hidden.pawn()).health()).isEqualTo(Tank.FULL_HEALTH);
    }

    @Test
    void fourHitsScoreAKillAndTheLoserRespawns() {
        Commander shooter = join(new Vec2(-2, 7), new Controls(Vec2.ZERO, Vec2.X, true));
        Commander target = join(new Vec2(2, 7), new Controls(Vec2.ZERO, Vec2.X, false));

        simulation.step(90);
        assertThat(((Tank) target.pawn()).health()).isEqualTo(Shell.DAMAGE);
        simulation.step(20);
        assertThat(target.pawn()).isNull();
        assertThat(world.all(Burst.class)).extracting(burst -> burst.kind).containsOnlyOnce(Burst.Kind.WRECK);
        assertThat(shooter.kills).isEqualTo(1);
        assertThat(target.deaths).isEqualTo(1);

        simulation.step(180);
        assertThat(((Tank) target.pawn()).health()).isEqualTo(Tank.FULL_HEALTH);
        assertThat(world.all(Burst.class)).extracting(burst -> burst.kind).doesNotContain(Burst.Kind.WRECK);
    }
}
