package dev.madang.examples.delve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.SyncTest;
import dev.madang.save.SaveFile;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DelveRulesTest {
    private final Simulation simulation = Simulation.start(Camp.class, 1);
    private final World world = simulation.world();

    private Delver enterAlone() {
        Delver delver = (Delver) simulation.join(Controller.IDLE);
        delver.ready = true;
        simulation.step(200);
        return delver;
    }

    @Test
    void theCampWaitsForEveryone() {
        Delver late = (Delver) simulation.join(Controller.IDLE);
        enterAlone();
        assertThat(world.rules(Cave.class).depth).isZero();

        late.ready = true;
        simulation.step(200);

        assertThat(world.rules(Cave.class).depth).isOne();
        assertThat(world.all(Monster.class)).hasSize(300);
    }

    @Test
    void aPartyThatIsDownWakesInTheCamp() {
        Delver delver = enterAlone();

        Party.heroOf(delver).suffer(1000);
        simulation.step(3);

        assertThat(world.rules(Camp.class).log).containsExactly(new Line.Fell(delver.who()));
        assertThat(Party.heroOf(delver).healthShare()).isOne();
        assertThat(delver.ready).isFalse();
    }

    @Test
    void eachLevelBuysOneBoon() {
        Delver delver = enterAlone();
        delver.earn(10);

        for (int i = 0; i < 2; i++) {
            delver.on(new Delver.Choose(Bonus.BOONS.row("might")));
        }

        assertThat(Party.heroOf(delver).abilities.get(Stats.POWER)).isEqualTo(115);
        assertThat(Party.heroOf(delver).abilities.abilities()).hasSize(3);
    }

    @Test
    void aSaveKeepsTheDugCellsTheChartAndThePack(@TempDir Path folder) {
        enterAlone().pack.give(Item.COIN);
        world.rules(Cave.class).walls().erase(1, 1);
        SaveFile.save(simulation, folder.resolve("delve.save"));

        Simulation later = Simulation.start(Camp.class, 2);
        SaveFile.load(later, folder.resolve("delve.save"));

        Dungeon dungeon = later.world().rules(Dungeon.class);
        assertThat(dungeon.walls().isSolid(1, 1)).isFalse();
        assertThat(dungeon.walls().isSolid(1, 0)).isTrue();
        assertThat(later.world().first(Chart.class).marks.get((int) dungeon.entrance.x(), (int) dungeon.entrance.y()))
                .isEqualTo(Chart.Mark.OPEN);
        assertThat(dungeon.players().get(0).pack.slots).hasSize(1);
    }

    @Test
    void twoBotsPassTheSyncTestFromTheCampIntoAFight() {
        for (int i = 0; i < 2; i++) {
            simulation.joinBot(new Delve().bot(new RandomStream(i)));
        }
        SyncTest.watch(simulation);

        simulation.step(600);

        assertThat(world.rules(Dungeon.class).monstersLeft).isLessThan(300);
    }
}
