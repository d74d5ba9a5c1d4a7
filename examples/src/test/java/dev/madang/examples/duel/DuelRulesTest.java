package dev.madang.examples.duel;

import static dev.madang.examples.duel.Fighter.FULL_HEALTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.examples.duel.Bout.Phase;
import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Vec2;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DuelRulesTest {
    private final Simulation simulation = Simulation.start(Bout.class, 1);
    private final Bout bout = simulation.world().rules(Bout.class);
    private final Pad redPad = new Pad();
    private final Pad bluePad = new Pad();

    // They join as bots, whose inputs have no delay.
    private final Fighter red = (Fighter) simulation.joinBot(redPad).pawn();
    private final Fighter blue = (Fighter) simulation.joinBot(bluePad).pawn();

    @BeforeEach
    void closeIn() {
        ticksUntil(() -> bout.phase == Phase.FIGHT);
        place(-0.4f, 0.4f);
    }

    @ParameterizedTest
    @CsvSource({"JAB, 6, 5", "KICK, 12, 11", "CHOP, 20, 13", "SWEEP, 13, 9", "UPPERCUT, 7, 14"})
    void aMoveHitsOnceInTheFrameAfterItsStartup(Move move, int frame, int damage) {
        redPad.order(move);

        assertThat(ticksUntil(blue::isFlinching)).isEqualTo(frame);
        simulation.step(90);
        assertThat(blue.health).isEqualTo(FULL_HEALTH - damage);
    }

    @Test
    void aMissedJabIsActiveForThreeFramesAndRecoversForNine() {
        place(-2, 2);
        redPad.order(Move.JAB);

        assertThat(ticksUntil(() -> red.hitbox() != null)).isEqualTo(6);
        assertThat(ticksUntil(() -> red.hitbox() == null)).isEqualTo(3);
        assertThat(ticksUntil(() -> red.move == null)).isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource({
        "KICK, 0, true",
        "KICK, -1, true",
        "CHOP, 0, true",
        "CHOP, -1, false",
        "SWEEP, 0, false",
        "SWEEP, -1, true"
    })
    void aBlockMustBeAtTheRightHeight(Move move, float stickY, boolean blocked) {
        place(Fighter.WALL - 0.8f, Fighter.WALL);
        bluePad.stick = new Vec2(1, stickY);
        redPad.order(move);
        ticksUntil(() -> blue.stun > 0);

        assertThat(blue.health).isEqualTo(blocked ? FULL_HEALTH : FULL_HEALTH - move.damage);
        assertThat(blue.stun).isEqualTo(blocked ? move.blockStun() : move.hitStun);
        assertThat(red.velocity.x()).as("the push-back out of the corner").isNegative();
    }

    @ParameterizedTest
    @CsvSource({"JAB, -1", "SWEEP, 1"})
    void aCrouchDucksAJabAndAJumpClearsASweep(Move move, float stickY) {
        bluePad.stick = new Vec2(0, stickY);
        redPad.order(move);
        simulation.step(move.frames());

        assertThat(red.move).isEqualTo(move);
        assertThat(red.connected).isFalse();
    }

    @Test
    void aFlyingKickBeatsALowBlock() {
        place(-2, 0);
        bluePad.stick = new Vec2(1, -1);
        redPad.stick = Vec2.ONE;
        simulation.step(22);
        redPad.order(Move.FLYING_KICK);
        ticksUntil(blue::isFlinching);

        assertThat(blue.health).isEqualTo(FULL_HEALTH - Move.FLYING_KICK.damage);
    }

    @Test
    void hitStopHoldsBothAndTheClockAndThenTheVictimSlidesBackStunned() {
        redPad.order(Move.KICK);
        ticksUntil(blue::isFlinching);
        int clock = bout.clock;
        bluePad.stick = new Vec2(-1, 0);

        simulation.step(Move.KICK.hitStop);
        assertThat(bout.clock).isEqualTo(clock);
        assertThat(red.frame).isEqualTo(12);
        assertThat(blue.x()).isEqualTo(0.4f);

        assertThat(ticksUntil(() -> blue.stun == 0)).isEqualTo(Move.KICK.hitStun);
        assertThat(blue.x()).isGreaterThan(1);
    }

    @Test
    void aKickPressedDuringAJabsHitStopIsACombo() {
        redPad.order(Move.JAB);
        ticksUntil(blue::isFlinching);
        redPad.order(Move.KICK);
        bluePad.stick = Vec2.X;
        simulation.step(60);

        assertThat(blue.health).isEqualTo(FULL_HEALTH - Move.JAB.damage - Move.KICK.damage);
    }

    @ParameterizedTest
    @EnumSource(names = {"JAB", "KICK", "CHOP", "SWEEP", "UPPERCUT"})
    void aTradeCostsBothTheSame(Move move) {
        redPad.order(move);
        bluePad.order(move);
        simulation.step(90);

        assertThat(red.health).isEqualTo(blue.health).isEqualTo(FULL_HEALTH - move.damage);
        assertThat(red.x()).isEqualTo(-blue.x()).isLessThan(-0.4f);
    }

    @Test
    void aDoubleKnockoutCountsForNeither() {
        red.health = 1;
        blue.health = 1;
        redPad.order(Move.JAB);
        bluePad.order(Move.JAB);
        ticksUntil(() -> bout.round == 2);

        assertThat(red.wins + blue.wins).isZero();
    }

    @Test
    void aKnockoutAndAWinOnTimeTakeTheMatchAndARematchFollows() {
        blue.health = 1;
        redPad.order(Move.JAB);
        ticksUntil(() -> bout.phase == Phase.ROUND_OVER);
        assertThat(red.wins).isOne();

        ticksUntil(() -> bout.phase == Phase.FIGHT);
        assertThat(blue.health).isEqualTo(FULL_HEALTH);
        blue.health--;
        assertThat(ticksUntil(() -> bout.phase == Phase.MATCH_OVER)).isEqualTo(3600);
        assertThat(red.wins).isEqualTo(2);

        ticksUntil(() -> bout.phase == Phase.READY);
        assertThat(bout.round).isOne();
        assertThat(red.wins).isZero();
    }

    @Test
    void aNewcomerTakesTheFreeSideInANewMatch() {
        blue.wins = 1;
        simulation.leave(red.player());
        ticksUntil(() -> bout.phase == Phase.WAITING);
        Fighter newcomer = (Fighter) simulation.join(redPad).pawn();

        assertThat(newcomer.side).isEqualTo(-blue.side);
        assertThat(bout.phase).isEqualTo(Phase.READY);
        assertThat(blue.wins).isZero();
    }

    @Test
    void twoBotsFightAMatchWithEveryMoveUnderTheSyncTest() {
        Simulation bots = Simulation.start(Bout.class, 1);
        bots.joinBot(new Duel().bot(new RandomStream(1)));
        bots.joinBot(new Duel().bot(new RandomStream(2)));
        SyncTest.watch(bots);
        Bout theirs = bots.world().rules(Bout.class);
        Set<Move> unseen = EnumSet.allOf(Move.class);
        while (theirs.phase != Phase.MATCH_OVER && bots.world().tick() < 10_000) {
            bots.step();
            theirs.fighters().forEach(fighter -> unseen.remove(fighter.move));
        }

        assertThat(theirs.phase).isEqualTo(Phase.MATCH_OVER);
        assertThat(theirs.isKnockout()).isTrue();
        assertThat(unseen).isEmpty();
    }

    private void place(float redX, float blueX) {
        red.transform().setPosition(new Vec2(redX, 0));
        blue.transform().setPosition(new Vec2(blueX, 0));
    }

    private int ticksUntil(BooleanSupplier condition) {
        int ticks = 0;
        for (; !condition.getAsBoolean(); ticks++) {
            assertThat(ticks).isLessThan(4000);
            simulation.step();
        }
        return ticks;
    }
}
