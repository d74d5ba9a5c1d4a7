package dev.madang.desktop;

import static dev.madang.desktop.AudioFixture.sound;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.desktop.internal.audio.Recording;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SoundPositionTest {
    private static final Offset<Double> CLOSE = within(0.01);

    static final class Rules extends GameRules<Player> {}

    @ClientLocal
    static final class Spark extends Actor {}

    @RegisterExtension
    final AudioFixture fixture = new AudioFixture();

    private final Audio audio = fixture.audio;
    private final World world = Simulation.start(Rules.class, 1).world();

    @Test
    void inViewASoundIsPannedGentlyAtFullVolume() {
        audio.play(sound(1, 400)).setPosition(new Vec2(10, 0));
        audio.play(sound(1, 600)).setPosition(new Vec2(0, 5));
        Recording heard = fixture.settled();

        assertThat(heard.level(400)).isCloseTo(0.5, CLOSE);
        assertThat(heard.right(400) / heard.left(400)).isBetween(2.0, 4.0);
        assertThat(heard.level(600)).isCloseTo(0.5, CLOSE);
        assertThat(heard.left(600)).isCloseTo(heard.right(600), CLOSE);
    }

    @Test
    void aSoundFadesAsTheCameraLeavesIt() {
        audio.play(sound(1, 400)).setPosition(Vec2.ZERO);
        fixture.viewCenter = new Vec2(20, 0);
        Recording heard = fixture.settled();
        assertThat(heard.level(400)).isCloseTo(0.25, CLOSE);
        assertThat(heard.left(400)).isGreaterThan(4 * heard.right(400));

        fixture.viewCenter = new Vec2(0, -30);
        assertThat(fixture.settled().peak()).isLessThan(0.001);
    }

    @Test
    void bothChannelsOfAStereoFileComeFromItsPosition() {
        audio.play(sound(1, 400, 600)).setPosition(new Vec2(-10, 0));
        Recording heard = fixture.settled();

        assertThat(heard.level(400)).isCloseTo(0.25, CLOSE);
        assertThat(heard.left(600)).isCloseTo(heard.left(400), CLOSE).isGreaterThan(2 * heard.right(600));
    }

    @Test
    void inThreeDimensionsTwiceTheDistanceIsHalfTheLevel() {
        fixture.system.setListener(new Vec3(0, 2, 0), Vec3.Z, Vec3.Y);
        audio.play(sound(1, 400)).setPosition(new Vec3(0, 2, 10));
        audio.play(sound(1, 600)).setPosition(new Vec3(-20, 2, 0));
        audio.play(sound(1, 800)).setPosition(new Vec3(0, 2, 20)).setRadius(20);
        Recording heard = fixture.settled();
        assertThat(heard.level(400)).isCloseTo(0.25, CLOSE);
        assertThat(heard.level(800)).isCloseTo(0.5, CLOSE);
        assertThat(heard.right(600)).isCloseTo(0.125, CLOSE);
        assertThat(heard.left(600)).isLessThan(0.01);

        fixture.system.setListener(new Vec3(0, 2, 0), Vec3.Z.times(-1), Vec3.Y);
        assertThat(fixture.settled().left(600)).isCloseTo(0.125, CLOSE);
    }

    @Test
    void aPositionThatIsNotANumberSpoilsNoOtherSound() {
        audio.play(sound(1, 400)).setPosition(new Vec2(Float.NaN, 0));
        audio.play(sound(1, 600));

        assertThat(fixture.settled().level(600)).isCloseTo(0.5, CLOSE);
    }

    @Test
    void aSoundFollowsItsActorAndFadesWhenThatIsGone() {
        Spark spark = world.spawn(Spark.class);
        Playback playback = audio.play(sound(1, 400)).follow(spark);
        fixture.record(0.05);
        spark.transform().setPosition(new Vec2(-10, 0));
        Recording moved = fixture.settled();
        assertThat(moved.left(400)).isGreaterThan(2 * moved.right(400));

        spark.despawn();
        Recording end = fixture.record(0.2);
        assertThat(end.between(0, 0.03).level(400)).isGreaterThan(0.4);
        assertThat(end.worstBreak(400)).isLessThan(0.005);
        assertThat(end.between(0.12, 0.2).peak()).isLessThan(0.001);
        assertThat(playback.isPlaying()).isFalse();
    }

    @Test
    void aSoundWhoseActorIsGoneBeforeItStartsIsNeverHeard() {
        Spark spark = world.spawn(Spark.class);
        audio.play(sound(1, 400)).follow(spark);
        spark.despawn();

        assertThat(fixture.record(0.05).peak()).isZero();
    }

    @Test
    void aSoundThatRingsOutFinishesItsRound() {
        Spark spark = world.spawn(Spark.class);
        Playback playback =
                audio.play(sound(0.5, 400)).setLooping(true).follow(spark).ringOut();
        fixture.record(0.6);
        spark.despawn();

        assertThat(fixture.record(0.45).between(0.3, 0.4).level(400)).isCloseTo(0.5, CLOSE);
        assertThat(playback.isPlaying()).isFalse();
    }
}
