package dev.madang.examples.delve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.assets.tiled.TileMap;
import dev.madang.math.Vec2;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DelveNetworkTest {
    private static long solidCells(TileMap map) {
        return IntStream.range(0, map.width() * map.height())
                .filter(cell -> map.isSolid(cell % map.width(), cell / map.width()))
                .count();
    }

    @Test
    void diggingCausesNoCorrection() {
        Party party = Party.withoutMonsters();
        long before = party.ada.corrections();
        long rock = solidCells(party.dungeon().walls());

        party.ada.setController(Controller.of(Hero.class, hero -> {
            Vec2 way = Vec2.fromAngle(hero.world().tick() / 4f);
            return new Controls(way, way, 1);
        }));
        party.match.step(1500);

        assertThat(rock - solidCells(party.dungeon().walls())).isGreaterThan(30);
        assertThat(party.ada.corrections()).as(party.ada.lastCorrection()).isEqualTo(before);
    }

    @Test
    void aClientInTheMiddleOfTheWholeHordeGetsUnder30KilobytesASecond() {
        Party party = new Party();
        Party.heroOf(party.onServer(party.ada)).abilities.setBase(Stats.MAX_HEALTH, 10_000);
        Party.heroOf(party.onServer(party.ada)).heal(10_000);
        party.ada.setController(Controller.of(
                Hero.class,
                hero -> new Controls(Vec2.fromAngle(2f * hero.world().tick()), Vec2.X, 0)));

        // The floor itself comes in the first second, so that counts in the mean alone.
        party.match.step(60);
        long most = 0;
        for (int second = 1; second < 70; second++) {
            long before = party.ada.bytesReceived();
            party.match.step(60);
            most = Math.max(most, party.ada.bytesReceived() - before);
        }

        assertThat(party.ada.bytesReceived() / 70).isLessThan(30_000);
        assertThat(party.ada.world().all(Monster.class)).hasSizeGreaterThan(280);
        assertThat(party.match.server().all(Monster.class)).noneMatch(monster -> {
            Vec2 at = monster.transform().xy();
            return party.dungeon().walls().isSolid((int) at.x(), (int) at.y());
        });
        assertThat(most).isLessThan(30_000);
    }

    @Test
    void twoClientsFightTheirWayToTheSecondFloorAndKeepTheirLevelsAndTheLog() {
        Party party = new Party();
        party.ask(party.bo, new Delver.Say("  {0} <b>onward</b> "));
        party.ada.setController(new Delve().bot(new RandomStream(1)));
        party.bo.setController(new Delve().bot(new RandomStream(2)));

        for (int second = 0; second < 150 && party.dungeon().depth == 1; second++) {
            party.match.step(60);
        }
        party.match.step(120);

        Dungeon seen = party.ada.world().rules(Dungeon.class);
        assertThat(seen.depth).isEqualTo(2);
        assertThat(party.ada.wrongGuesses()).as(party.ada.lastCorrection()).isLessThanOrEqualTo(2);
        assertThat(Party.delverOf(party.ada).level).isGreaterThan(2);
        assertThat(Party.delverOf(party.ada).boons).isNotEmpty();
        assertThat(seen.log).contains(new Line.Said(new Line.Who("Bo", 2), "{0} <b>onward</b>"));
    }

    @Test
    void aWornItemCountsOnlyWhileWornAndADiscardedOneGoesToAFriend() {
        Party party = Party.withoutMonsters();
        Delver ada = Party.delverOf(party.ada);
        party.onServer(party.ada).pack.give(Item.TABLE.row("sword"));
        party.onServer(party.ada).pack.give(Item.COIN);

        party.ask(party.ada, new Pack.Swap(Pack.WORN + 1, 0));
        party.ask(party.ada, new Pack.Swap(Pack.WORN, Pack.SLOTS));
        assertThat(ada.pack.slots).containsOnlyKeys(Pack.WORN, Pack.WORN + 1);

        party.ask(party.ada, new Pack.Swap(Pack.WORN, 0));
        assertThat(Party.heroOf(ada).abilities.get(Stats.POWER)).isEqualTo(125);

        party.ask(party.ada, new Pack.Discard(0));
        assertThat(Party.heroOf(ada).abilities.get(Stats.POWER)).isEqualTo(100);
        assertThat(ada.pack.slots).containsOnlyKeys(Pack.WORN + 1);

        party.onServer(party.bo)
                .pawn()
                .transform()
                .teleport(party.onServer(party.ada).pawn().transform().position());
        party.match.step(60);
        assertThat(Party.delverOf(party.bo).pack.slots.values())
                .containsExactly(new Pack.Stack(Item.TABLE.row("sword"), 1));
    }
}
