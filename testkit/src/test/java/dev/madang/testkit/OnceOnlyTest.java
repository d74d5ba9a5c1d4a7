package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.transport.Conditions;
import dev.madang.state.Predicted;
import dev.madang.state.PredictedByAll;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens once on the server is not shown twice by a client that guesses at it. */
class OnceOnlyTest {
    record Press(boolean down) {}

    @Predicted
    static final class Wall extends Actor {
        record Chip(long by, int count) {}

        @Replicated
        int chips;

        transient int shown;

        @Rpc(Route.COSMETIC)
        void on(Chip chip) {
            shown++;
        }
    }

    static class Miner extends Pawn<Press> {
        @Replicated
        boolean wasDown;

        @Replicated
        int swings;

        @Override
        protected void control(Press press) {
            if (press.down() && !wasDown) {
                Wall wall = world().first(Wall.class);
                wall.chips++;
                wall.send(new Wall.Chip(id(), ++swings));
            }
            wasDown = press.down();
        }
    }

    @PredictedByAll
    static final class SharedMiner extends Miner {}

    static final class Quarry extends GameRules<Player> {
        @Override
        protected void beginPlay() {
            world().spawn(Wall.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 15})
    void aButtonThatAnotherPlayerHasJustReleasedIsNotGuessedToBePressedAgain(int ticksHeld) {
        TestMatch match = new TestMatch(Quarry.class, Conditions.lag(150));
        TestClient miner = join(match, SharedMiner.class);
        TestClient watcher = match.join(Controller.IDLE);

        mine(match, List.of(miner), 61, ticksHeld);

        assertThat(watcher.world().first(Wall.class).shown)
                .isEqualTo(match.server().first(Wall.class).chips)
                .isEqualTo(20);
    }

    @Test
    void anotherPlayersChangeToAnOwnerlessActorTakesNoEffectOfOursBack() {
        TestMatch match = new TestMatch(Quarry.class, Conditions.lag(150).loss(5));
        List<TestClient> miners = List.of(join(match, Miner.class), join(match, Miner.class));

        mine(match, miners, 10, 1);

        assertThat(match.server().first(Wall.class).chips).isEqualTo(244);
        assertThat(miners)
                .allSatisfy(miner ->
                        assertThat(miner.world().first(Wall.class).shown).isEqualTo(244));
    }

    private static TestClient join(TestMatch match, Class<? extends Miner> type) {
        TestClient client = match.join(pawn -> new Press(false));
        Ref.to(client.player()).get(match.server()).possess(match.server().spawn(type));
        return client;
    }

    private static void mine(TestMatch match, List<TestClient> miners, int period, int ticksHeld) {
        match.step(120);
        for (TestClient miner : miners) {
            AtomicInteger inputs = new AtomicInteger();
            miner.setController(
                    pawn -> new Press(inputs.get() < 1220 && inputs.getAndIncrement() % period < ticksHeld));
        }
        match.step(1400);
    }
}
