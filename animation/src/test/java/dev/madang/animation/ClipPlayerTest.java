package dev.madang.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.animation.Stage.Puppet;
import dev.madang.internal.engine.Engine;
import dev.madang.state.ClientLocal;
import dev.madang.state.Name;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Prefab;
import dev.madang.world.RandomStream;
import dev.madang.world.Ref;
import dev.madang.world.Simulation;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ClipPlayerTest extends OnStage {
    static final Name START = Name.of("start");
    static final Name MIDDLE = Name.of("middle");
    static final Name END = Name.of("end");
    static final Clip LOOP =
            Clip.looping("loop", 0.1f).withEvent(0.1f, END).withEvent(0, START).withEvent(0.05f, MIDDLE);
    static final Clip ONCE = Clip.once("once", 0.5f).withEvent(0, START).withEvent(0.5f, END);
    static final Prefab<Torch> POOLED_TORCH =
            Prefab.of("torch", Torch.class, torch -> {}).pooled(1, Prefab.WhenEmpty.REFUSE);

    static final class Torch extends Actor {
        final ClipPlayer player = add(new ClipPlayer(ONCE));
    }

    @ClientLocal
    static final class Puff extends Actor implements ClipListener {
        Puff() {
            add(new ClipPlayer(ONCE));
        }

        @Override
        public void onClipEvent(Name event, Clip clip) {
            if (event.equals(END)) {
                despawn();
            }
        }
    }

    static final class Chain extends Component implements ClipListener {
        @Override
        public void onClipEvent(Name event, Clip clip) {
            if (event.equals(END)) {
                actor().component(ClipPlayer.class).play(LOOP);
            }
        }
    }

    private final ClipPlayer player = puppet.add(new ClipPlayer());

    @Test
    void aClipThatDoesNotLoopHoldsItsEnd() {
        player.play(ONCE);

        stepTo(29);
        assertThat(player.isFinished()).isFalse();
        stepTo(30);
        assertThat(player.isFinished()).isTrue();
        stepTo(100);

        assertThat(player.seconds()).isEqualTo(0.5f);
        assertThat(puppet.heard).containsExactly("start@1", "end@30");
    }

    @Test
    void aLoopWrapsAndFiresItsEventsInOrderOnEachRound() {
        player.play(LOOP);

        stepTo(12);
        assertThat(player.seconds()).isCloseTo(0, within(1e-6f));
        stepTo(13);

        assertThat(player.seconds()).isCloseTo(1 / 60f, within(1e-6f));
        assertThat(player.isFinished()).isFalse();
        assertThat(puppet.heard)
                .containsExactly("start@1", "middle@3", "end@6", "start@6", "middle@9", "end@12", "start@12");
    }

    @Test
    void aChangeOfSpeedGoesOnFromWhereTheClipIs() {
        player.play(ONCE);
        stepTo(6);
        player.setSpeed(0);
        stepTo(50);
        assertThat(player.seconds()).isCloseTo(0.1f, within(1e-6f));

        player.setSpeed(2);
        stepTo(70);

        assertThat(puppet.heard).containsExactly("start@1", "end@62");
    }

    @Test
    void playingWhatIsPlayingChangesNothingUntilItHasFinishedOrStopped() {
        player.play(ONCE);
        stepTo(12);
        player.play(ONCE);
        assertThat(player.seconds()).isCloseTo(0.2f, within(1e-6f));

        stepTo(40);
        player.play(ONCE);
        assertThat(player.seconds()).isZero();

        player.stop();
        assertThat(player.clip()).isNull();
    }

    @Test
    void aClipThatIsFadingOutFiresNoEvents() {
        player.play(ONCE);
        stepTo(29);

        player.play(LOOP, 1);
        stepTo(31);

        assertThat(puppet.heard).containsExactly("start@1", "start@30");
    }

    @Test
    void aComponentHearsEventsAndMayPlayTheNextClip() {
        puppet.add(new Chain());
        player.play(ONCE);

        stepTo(33);

        assertThat(puppet.heard).containsExactly("start@1", "end@30", "start@31", "middle@33");
    }

    @Test
    void aViewSeesTheTimeBetweenTicksAndAStillPictureInAPause() {
        player.play(ONCE);
        stepTo(7);
        Engine.of(simulation)
                .presenter()
                .present(0.25f, () -> assertThat(player.seconds()).isCloseTo(6.25f / 60, within(1e-6f)));
        assertThat(player.seconds()).isCloseTo(7f / 60, within(1e-6f));

        simulation.world().setPaused(true);
        simulation.step();

        Engine.of(simulation)
                .presenter()
                .present(0.25f, () -> assertThat(player.seconds()).isCloseTo(7f / 60, within(1e-6f)));
    }

    @Test
    void aConstructorsClipStartsAtEachSpawnOfAPooledActor() {
        stepTo(10);
        Ref<Torch> first = Ref.to(simulation.world().spawn(POOLED_TORCH));
        stepTo(22);
        assertThat(first.get(simulation.world()).player.seconds()).isCloseTo(0.2f, within(1e-6f));
        first.get(simulation.world()).despawn();
        stepTo(30);

        Ref<Torch> second = Ref.to(simulation.world().spawn(POOLED_TORCH));
        stepTo(36);

        assertThat(second.get(simulation.world()).player.seconds()).isCloseTo(0.1f, within(1e-6f));
    }

    @Test
    void aClientLocalActorPlaysAndHearsItsClip() {
        Puff puff = simulation.world().spawn(Puff.class);

        stepTo(29);
        assertThat(puff.isAlive()).isTrue();
        stepTo(30);

        assertThat(puff.isAlive()).isFalse();
    }

    @Test
    void badNumbersAreRefused() {
        assertThatThrownBy(() -> Clip.once("empty", 0)).hasMessageContaining("\"empty\" must last");
        assertThatThrownBy(() -> ONCE.withEvent(0.6f, END)).hasMessageContaining("runs from 0 to 0.5");
        assertThatThrownBy(() -> player.setSpeed(-1)).hasMessage("A speed must be finite and from 0, not -1.0");
        assertThatThrownBy(() -> player.play(ONCE, Float.NaN)).hasMessage("A fade must be finite and from 0, not NaN");
    }

    @Property(tries = 50)
    void atAnySpeedsEachEventFiresOncePerLoopInOrder(@ForAll long seed) {
        RandomStream random = new RandomStream(seed);
        Simulation own = Simulation.start(Stage.class, seed);
        Puppet listener = own.world().spawn(Puppet.class);
        ClipPlayer looper = listener.add(new ClipPlayer(LOOP));
        int halfTicks = 0;

        // Halves make many ticks end right on an event, and 20 times is over three loops a tick.
        for (int tick = 0; tick < 40; tick++) {
            int halves = random.nextInt(tick % 8 == 0 ? 41 : 4);
            looper.setSpeed(halves / 2f);
            halfTicks += halves;
            own.step();
        }

        assertThat(listener.heard).hasSize(1 + halfTicks / 6 + halfTicks / 12);
        for (int i = 0; i < listener.heard.size(); i++) {
            assertThat(listener.heard.get(i))
                    .startsWith(List.of("start", "middle", "end").get(i % 3));
        }
    }
}
