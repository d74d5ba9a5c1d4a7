package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.logging.Logger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RewindTest {
    static final class Clock extends Actor {
        int count;
        Timer alarm = Timer.OVER;

        @Override
        protected void tick() {
            count++;
        }
    }

    static final class Thrifty extends GameRules<Player> {
        @Override
        protected long rewindBytes() {
            return 100_000;
        }
    }

    static final class Forgetful extends GameRules<Player> {
        @Override
        protected float rewindSeconds() {
            return 0;
        }
    }

    private final Simulation simulation = Simulation.start(EmptyRules.class, 1);
    private final World world = simulation.world();
    private final Clock clock = world.spawn(Clock.class);

    @Property(seed = "1", tries = 40)
    void aRewindReachesThePastExactlyAndResumes(@ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int back) {
        Simulation game = Simulation.start(EmptyRules.class, seed);
        game.world().spawn(StateTest.Everything.class);
        SyncTest.watch(game);
        List<Long> hashes = new ArrayList<>();
        for (int tick = 1; tick <= 40; tick++) {
            game.step();
            hashes.add(game.stateHash());
        }

        game.world().rewind(back / 60f);
        game.step();
        assertThat(game.world().tick()).isEqualTo(40 - back);
        assertThat(game.stateHash()).isEqualTo(hashes.get(39 - back));

        game.step(back);
        assertThat(game.stateHash()).isEqualTo(hashes.get(39));
    }

    @Test
    void holdingARewindGoesBackTickByTickToTheEndOfTheWindow() {
        simulation.step(400);
        assertThat(world.rewindableSeconds()).isCloseTo(5, within(1e-3f));

        for (int i = 1; i <= 320; i++) {
            world.rewind(world.deltaTime());
            simulation.step();
            assertThat(clock.count).isEqualTo(Math.max(100, 400 - i));
        }
        assertThat(world.rewindableSeconds()).isZero();
    }

    @Test
    void historyIsBoundedInBytesToo() {
        Simulation thrifty = Simulation.start(Thrifty.class, 1);
        for (int i = 0; i < 100; i++) {
            thrifty.world().spawn(Clock.class);
        }
        thrifty.step(300);

        // Each tick overwrites one word of each of 100 actors, which cannot take less than 400 bytes.
        assertThat(thrifty.world().rewindableSeconds()).isBetween(0.2f, 100_000 / 400 / 60f);
    }

    @Test
    void aWorldWithNoHistoryStillHashesRightAndSaysWhyItCannotRewind() {
        Simulation forgetful = Simulation.start(Forgetful.class, 1);
        Clock ticking = forgetful.world().spawn(Clock.class);
        forgetful.step(5);
        Snapshot snapshot = forgetful.capture();
        forgetful.step(5);
        forgetful.restore(snapshot);

        assertThat(ticking.count).isEqualTo(5);
        assertThatThrownBy(() -> forgetful.world().rewind(1)).hasMessageContaining("rewindSeconds");
    }

    @Test
    void playersWhoCameOrWentStaySo() {
        Player leaver = simulation.joinBot(Controller.IDLE);
        simulation.step(10);
        simulation.leave(leaver);
        simulation.join(Controller.IDLE);
        simulation.step(10);

        world.rewind(0.25f);
        simulation.step();

        assertThat(world.tick()).isEqualTo(5);
        assertThat(world.all(Player.class)).containsExactly(world.localPlayer());
    }

    @Test
    void aSecondRewindPastAJoinGivesNoIdOutTwice() {
        simulation.step(10);
        simulation.join(Controller.IDLE);
        for (int i = 0; i < 2; i++) {
            world.rewind(0.05f);
            simulation.step();
        }

        world.spawn(Clock.class);

        assertThat(world.all(Actor.class)).extracting(Actor::id).doesNotHaveDuplicates();
        assertThat(world.all(Player.class)).containsExactly(world.localPlayer());
    }

    @Test
    void aChosenActorGoesBackWhileTheRestGoOn() {
        Clock other = world.spawn(Clock.class);
        clock.alarm = world.timer(2);
        simulation.step(60);
        Player player = simulation.join(Controller.IDLE);
        clock.setOwner(player);
        Clock bystander = world.spawn(Clock.class);
        simulation.step();
        bystander.despawn();

        for (int i = 1; i <= 20; i++) {
            clock.rewind(world.deltaTime());
            simulation.step();
            assertThat(clock.count).isEqualTo(61 - i);
        }

        assertThat(other.count).isEqualTo(81);
        assertThat(clock.alarm.secondsLeft(world)).isCloseTo((120 - 41) / 60f, within(1e-4f));
        assertThat(clock.owner()).isSameAs(player);
        assertThat(world.all(Clock.class)).hasSize(2);

        simulation.step(5);
        clock.rewind(10 / 60f);
        simulation.step();
        assertThat(clock.count).isEqualTo(36);
    }

    @Test
    void aChosenActorStopsAtItsSpawn() {
        simulation.step(10);
        Clock young = world.spawn(Clock.class);
        simulation.step(5);

        for (int i = 0; i < 20; i++) {
            young.rewind(world.deltaTime());
            simulation.step();
        }

        assertThat(young.isAlive()).isTrue();
        assertThat(young.count).isEqualTo(1);
    }

    static final class Spinner extends Actor {
        int turns;

        @Override
        protected void tick() {
            transform().translate(0.01f, 0.02f, 0.03f);
            transform().setRotation(Quat.axisAngle(Vec3.ONE, ++turns));
        }
    }

    static final class ShortOfMemory extends GameRules<Player> {
        @Override
        protected long rewindBytes() {
            return 50_000;
        }
    }

    @Test
    void theDefaultHistoryHoldsFiveSecondsOfTenThousandMovingActors() {
        Simulation crowd = Simulation.start(EmptyRules.class, 1);
        for (int i = 0; i < 10_000; i++) {
            crowd.world().spawn(Spinner.class);
        }
        crowd.step(320);
        crowd.world().rewind(5);
        crowd.step();

        assertThat(crowd.world().all(Spinner.class)).hasSize(10_000).allMatch(spinner -> spinner.turns == 20);
    }

    @Test
    void aRewindThatMemoryCutsShortSaysHowFarItWent() {
        Simulation cramped = Simulation.start(ShortOfMemory.class, 1);
        cramped.world().spawn(Spinner.class);
        cramped.step(400);
        float reach = cramped.world().rewindableSeconds();
        List<String> logged = new ArrayList<>();
        Logger logger = Logger.getLogger("dev.madang");
        logger.setFilter(entry -> !logged.add(entry.getMessage()));
        try {
            cramped.world().rewind(5);
            cramped.step();
        } finally {
            logger.setFilter(null);
        }

        assertThat(reach).isBetween(0.1f, 4f);
        assertThat(logged)
                .singleElement()
                .asString()
                .contains(String.format(Locale.ROOT, "of 5.00 s went back %.2f s", reach), "rewindBytes");
    }
}
