package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.net.transport.Conditions;
import dev.madang.state.Predicted;
import dev.madang.state.PredictedByAll;
import dev.madang.state.Replicated;
import dev.madang.state.StateGrid;
import dev.madang.testkit.Ring.Dart;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Controller;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Predicted actors with no owner, and whole worlds that are predicted. */
class OwnerlessPredictionTest {
    private static final AtomicInteger ORE_RESTORED = new AtomicInteger();

    record Ore(int amount) {
        Ore {
            ORE_RESTORED.incrementAndGet();
        }
    }

    record Dig(int cell) {}

    @Predicted
    static final class Ground extends Actor {
        @Replicated
        final StateGrid<Boolean> open = new StateGrid<>(256, 256, false);
    }

    @Predicted
    static final class Vein extends Actor {
        @Replicated
        Ore ore = new Ore(1);
    }

    @Predicted
    static final class Trap extends Actor {
        @Override
        protected void tick() {
            if (world().tick() % 30 == 0) {
                world().spawn(Dart.class);
            }
        }
    }

    static final class Digger extends Pawn<Dig> {
        @Replicated
        int dug;

        @Override
        protected void control(Dig dig) {
            StateGrid<Boolean> open = world().first(Ground.class).open;
            if (!open.get(dig.cell() % 256, dig.cell() / 256)) {
                open.set(dig.cell() % 256, dig.cell() / 256, true);
                dug++;
            }
        }
    }

    static final class Mine extends Ring {
        @Override
        protected void beginPlay() {
            world().spawn(Ground.class);
        }

        @Override
        protected void onJoin(Player player) {
            player.possess(world().spawn(Digger.class));
        }
    }

    /** Neither this nor its component is marked as predicted. */
    static final class Mill extends Actor {
        final Sails sails = add(new Sails());

        @Override
        protected void tick() {
            transform().translate(0.1f, 0, 0);
        }
    }

    static final class Sails extends Component {
        @Replicated
        int turns;

        @Override
        protected void tick() {
            turns++;
        }
    }

    static final class Careless extends Actor {
        int unmarked;
    }

    static final class Sloppy extends Component {
        int unmarked;
    }

    @PredictedByAll
    static final class WholeWorld extends Ring {
        @Replicated
        int clock;

        @Override
        protected void tick() {
            if (++clock % 100 == 0) {
                world().spawn(Mill.class);
            }
        }
    }

    @Test
    void aWriteToALargeSharedGridShowsAtOnceAndIsNeverCorrected() {
        TestMatch match = new TestMatch(Mine.class, Conditions.lag(150));
        TestClient client = match.join(Controller.IDLE);
        match.step(60);
        client.setController(pawn -> new Dig((int) pawn.world().tick() * 7));
        for (int tick = 0; tick < 300; tick++) {
            match.step();
            int cell = (int) (client.world().tick() - 1) * 7;
            assertThat(client.world().first(Ground.class).open.get(cell % 256, cell / 256))
                    .isTrue();
        }

        assertThat(client.corrections()).as(client.lastCorrection()).isZero();
    }

    @Test
    void twoWhoDigTheSameCellsEndUpAgreeingWithNoWrongGuess() {
        TestMatch match = new TestMatch(Mine.class, Conditions.lag(150));
        List<TestClient> clients = List.of(match.join(Controller.IDLE), match.join(Controller.IDLE));
        for (TestClient client : clients) {
            match.step(60);
            client.setController(pawn ->
                    new Dig((int) (pawn.world().tick() + 3L * pawn.player().number()) / 10));
        }
        match.step(300);
        clients.forEach(client -> client.setController(Controller.IDLE));
        match.step(60);

        assertThat(clients.get(0).corrections()).isGreaterThan(10);
        assertThat(clients)
                .allSatisfy(client -> assertThat(client.wrongGuesses())
                        .as(client.lastCorrection())
                        .isZero());
        match.assertClientsAgree();
    }

    @Test
    void aCorrectionLeavesIdleActorsAlone() {
        TestMatch match = new TestMatch(Mine.class, Conditions.lag(150));
        for (int i = 0; i < 300; i++) {
            match.server().spawn(Vein.class);
        }
        TestClient client = match.join(Controller.IDLE);
        match.step(120);
        assertThat(match.server().all(Vein.class)).allMatch(client::predicts);
        ORE_RESTORED.set(0);

        for (int tick = 0; tick < 60; tick++) {
            match.server().first(Digger.class).dug++;
            match.step();
        }

        assertThat(client.corrections()).isGreaterThan(20);
        assertThat(ORE_RESTORED).hasValue(0);
    }

    @Test
    void whatAnOwnerlessActorSpawnsIsPredicted() {
        TestMatch match = new TestMatch(Ring.class, Conditions.lag(150));
        TestClient client = match.join(Controller.IDLE);
        match.server().spawn(Trap.class);
        match.step(120);
        match.stepUntil(() -> client.world().tick() % 30 == 1);

        assertThat(client.world().first(Dart.class).ticksLeft).isEqualTo(19);
        assertThat(client.corrections()).as(client.lastCorrection()).isZero();
    }

    @Test
    void aShotFromTheServerIsDrawnFromItsStartToItsEndAndLandsThere() {
        TestMatch match = new TestMatch(Ring.class, Conditions.lag(150));
        TestClient client = match.join(Controller.IDLE);
        match.step(120);
        match.server().spawn(Dart.class);
        List<Float> drawn = new ArrayList<>();
        for (int tick = 0; tick < 60 && Ring.logOf(client.world()).isEmpty(); tick++) {
            match.step();
            client.draw(() -> client.world()
                    .all(Dart.class)
                    .forEach(dart -> drawn.add(dart.transform().position().x())));
        }

        assertThat(drawn).isSorted().hasSizeGreaterThan(10);
        assertThat(drawn.get(0)).isLessThan(2);
        assertThat(drawn.get(drawn.size() - 1)).isGreaterThan(8.5f);
        match.step(60);
        assertThat(Ring.logOf(client.world())).containsExactly("landed at 10.0");
    }

    @Test
    void anActorThatChangesOwnersIsNeverDrawnBackwardsOrTooFast() {
        TestMatch match = new TestMatch(Ring.class, Conditions.lag(150));
        TestClient client = match.join(Controller.IDLE);
        Player other = match.simulation().joinBot(Controller.IDLE);
        other.pawn().despawn();
        Dart dart = match.server().spawn(Dart.class, each -> each.ticksLeft = 10_000);
        match.step(120);
        List<Float> drawn = new ArrayList<>();
        for (Player owner :
                Arrays.asList(other, null, other, Ref.to(client.player()).get(match.server()), other)) {
            dart.setOwner(owner);
            for (int tick = 0; tick < 90; tick++) {
                match.step();
                client.draw(() ->
                        drawn.add(client.copyOf(dart).transform().position().x()));
            }
            assertThat(client.predicts(dart)).isEqualTo(owner != other);
        }

        for (int i = 1; i < drawn.size(); i++) {
            assertThat(drawn.get(i) - drawn.get(i - 1)).as("frame " + i).isBetween(-0.001f, 1f);
        }
    }

    @Test
    void aWholeWorldRunsOnEveryClient() {
        TestMatch match = new TestMatch(Ring.class, Conditions.lag(150).loss(5));
        TestClient client = match.join(Controller.IDLE);
        match.server().changeLevel(WholeWorld.class, rules -> {});
        match.step(180);
        long before = client.corrections();
        match.step(400);

        WholeWorld rules = match.server().rules(WholeWorld.class);
        Mill mill = match.server().first(Mill.class);
        long lead = client.world().tick() - match.server().tick();
        assertThat(lead).isGreaterThan(5);
        assertThat(client.copyOf(rules).clock).isEqualTo(rules.clock + lead);
        assertThat(client.copyOf(mill).sails.turns).isEqualTo(mill.sails.turns + lead);
        assertThat(client.corrections()).as(client.lastCorrection()).isEqualTo(before);
        assertThat(client.drawnError(mill)).isZero();
    }

    @Test
    void aWholeWorldRefusesAFieldThatDoesNotSayWhoSeesIt() {
        World world = Simulation.start(WholeWorld.class, 1).world();

        assertThatThrownBy(() -> world.spawn(Careless.class))
                .hasMessageContainingAll("Careless.unmarked", "@ServerOnly");
        assertThat(world.all(Careless.class)).isEmpty();
        assertThatThrownBy(() -> world.spawn(Mill.class).add(new Sloppy())).hasMessageContaining("Sloppy.unmarked");
    }
}
