package dev.madang.examples.duel;

import static dev.madang.examples.duel.Fighter.FULL_HEALTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.examples.duel.Bout.Phase;
import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.RandomStream;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DuelNetworkTest {
    private final TestMatch match =
            new TestMatch(Bout.class, Conditions.lag(150).loss(5));
    private final Bout bout = match.server().rules(Bout.class);
    private final Pad redPad = new Pad();
    private final Pad bluePad = new Pad();
    private final TestClient attacker = match.join(redPad);
    private final TestClient defender = match.join(bluePad);
    private final Fighter red = bout.fighters().get(0);
    private final Fighter blue = bout.fighters().get(1);

    @BeforeEach
    void closeIn() {
        match.stepUntil(() -> bout.phase == Phase.FIGHT);
        red.transform().teleport(new Vec2(-0.4f, 0));
        blue.transform().teleport(new Vec2(0.4f, 0));
        match.step(60);
    }

    @Test
    void theFoeFlinchesOnTheAttackersClientInTheTickThatTheJabLands() {
        redPad.order(Move.JAB);
        match.stepUntil(() -> attacker.copyOf(red).frame == Move.JAB.startup);
        assertThat(attacker.copyOf(blue).isFlinching()).isFalse();
        long landing = attacker.world().tick() + 1;
        match.stepUntil(() -> attacker.copyOf(blue).isFlinching());

        assertThat(attacker.world().tick()).isEqualTo(landing);
        assertThat(sparksOn(attacker)).containsOnlyOnce(Spark.Kind.HIT);
        assertThat(blue.health).isEqualTo(FULL_HEALTH);

        match.stepUntil(blue::isFlinching);
        assertThat(match.server().tick()).isEqualTo(landing);
    }

    @Test
    void aHitThatTheFoeHadBlockedIsTakenBack() {
        redPad.order(Move.JAB);
        match.step(3);
        bluePad.stick = Vec2.X;
        match.stepUntil(() -> attacker.copyOf(blue).isFlinching());
        assertThat(attacker.copyOf(blue).health).isLessThan(FULL_HEALTH);
        assertThat(sparksOn(attacker)).contains(Spark.Kind.HIT);

        match.stepUntil(() -> !attacker.copyOf(blue).isFlinching());
        assertThat(attacker.copyOf(blue).stun).as("block-stun").isPositive();
        assertThat(attacker.copyOf(blue).health).isEqualTo(FULL_HEALTH);
        assertThat(sparksOn(attacker)).containsOnlyOnce(Spark.Kind.BLOCK).doesNotContain(Spark.Kind.HIT);

        match.step(60);
        assertThat(blue.health).isEqualTo(FULL_HEALTH);
    }

    @Test
    void aLongFightEndsInOneStateWithNextToNoWrongGuesses() {
        attacker.setController(new Duel().bot(new RandomStream(1)));
        defender.setController(new Duel().bot(new RandomStream(2)));
        for (int round = 0; round < 4; round++) {
            match.stepUntil(() -> bout.phase == Phase.FIGHT);
            match.stepUntil(() -> bout.phase != Phase.FIGHT);
        }
        attacker.setController(redPad);
        defender.setController(bluePad);

        // The clock never rests, and clients are ahead of the server.
        match.server().setPaused(true);
        match.step(60);
        match.assertClientsAgree();
        for (TestClient client : List.of(attacker, defender)) {
            assertThat(client.rollbacks()).isGreaterThan(100);
            assertThat(client.wrongGuesses()).as(client.lastCorrection()).isLessThan(5);
        }
    }

    @Test
    void aPersonTakesTheSideOfABot() {
        TestMatch full = new TestMatch(Bout.class, Conditions.lag(150));
        for (int bot = 0; bot < 2; bot++) {
            full.simulation().joinBot(new Pad());
        }
        TestClient person = full.join(new Pad());
        full.step(30);

        assertThat(person.player().pawn()).isNotNull();
        assertThat(full.server().all(Fighter.class))
                .extracting(fighter -> fighter.side)
                .containsExactly(-1, 1);
    }

    private static List<Spark.Kind> sparksOn(TestClient client) {
        return client.world().all(Spark.class).stream().map(spark -> spark.kind).toList();
    }
}
