package dev.madang.desktop;

import static dev.madang.state.Route.COSMETIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.desktop.internal.views.ViewsBridge;
import dev.madang.internal.engine.Engine;
import dev.madang.state.ClientLocal;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlashbackTest {
    record Pop() {}

    static final class Rules extends GameRules<Player> {}

    @ClientLocal
    static final class Bang extends Actor {}

    /** It goes a metre a tick, and pops at 100. */
    static final class Rocket extends Actor {
        @Override
        protected void tick() {
            transform().translate(1, 0, 0);
            if (transform().xy().x() == 100) {
                send(new Pop());
                despawn();
            }
        }

        @Rpc(COSMETIC)
        void on(Pop pop) {
            world().spawn(Bang.class);
        }
    }

    private final Simulation simulation = Simulation.start(Rules.class, 1);
    private final List<Float> places = new ArrayList<>();
    private int bangs;
    private long hudTick;
    private final Views2D views = new Views2D() {
        {
            add(
                    Rocket.class,
                    (canvas, rocket) -> places.add(rocket.transform().xy().x()));
            onAppear(Bang.class, bang -> bangs++);
        }

        @Override
        protected void drawHud(Canvas canvas, World world) {
            hudTick = world.tick();
        }
    };

    @Test
    void thePastPlaysAgainInSlowMotionWhileTheGameGoesOn() {
        views.flashback().keep(2);
        simulation.world().spawn(Rocket.class);
        play(120);
        assertThat(bangs).isOne();
        places.clear();

        views.flashback().play(1, 0.5f);
        play(100);

        assertThat(places.subList(0, 4)).containsExactly(60.5f, 61f, 61.5f, 62f);
        assertThat(places).last().isEqualTo(99f);
        assertThat(hudTick).isEqualTo(220);
        assertThat(views.flashback().isPlaying()).isTrue();
        play(22);
        assertThat(views.flashback().isPlaying()).isFalse();
        assertThat(bangs).isEqualTo(2);
        assertThat(simulation.world().all(Rocket.class)).isEmpty();
    }

    @Test
    void itGoesBackNoFurtherThanItKeeps() {
        views.flashback().keep(0.5f);
        simulation.world().spawn(Rocket.class);
        play(80);
        places.clear();

        views.flashback().play(10, 1);
        play(1);

        assertThat(places).containsExactly(51f);
    }

    @Test
    void playingWithoutKeepingNamesTheFix() {
        assertThatThrownBy(() -> views.flashback().play(1, 1)).hasMessageContaining("keep(");
    }

    private void play(int frames) {
        for (int i = 0; i < frames; i++) {
            simulation.step();
            ViewsBridge.INSTANCE.callbacksOf(views).watch(simulation);
            Engine.of(simulation).presenter().present(1, () -> {
                views.stage.beginFrame(views.stage.cameraState.viewport, 1 / 60.0);
                ViewsBridge.INSTANCE.callbacksOf(views).draw(simulation.world());
                views.stage.endFrame();
            });
        }
    }
}
