package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.state.Replicated;
import dev.madang.state.StateList;
import org.junit.jupiter.api.Test;

class PlayerTest {
    private final Simulation simulation = Simulation.start(Race.class, 1);
    private final World world = simulation.world();

    record Push(int metres) {}

    record Wrong() {}

    static final class Racer extends Player {
        int laps;
    }

    static final class Cart extends Pawn<Push> {
        @Replicated
        int distance;

        @Override
        protected void control(Push input) {
            distance += input.metres();
            if (distance == 3) {
                world().spawn(Probe.class);
            }
        }
    }

    static final class Race extends GameRules<Racer> {
        final StateList<String> news = new StateList<>();

        @Override
        protected int tickRate() {
            return 20;
        }

        @Override
        protected void onJoin(Racer racer) {
            racer.possess(world().spawn(Cart.class));
            news.add(racer.name() + " joins");
        }

        @Override
        protected void onLeave(Racer racer) {
            news.add(racer.name() + " leaves after " + racer.laps);
        }
    }

    private static Controller pushing(int metres) {
        return Controller.of(Cart.class, cart -> new Push(metres));
    }

    @Test
    void peopleAndBotsSteerTheirOwnPawns() {
        Player person = simulation.join(pushing(1));
        Player bot = simulation.joinBot(pushing(10));
        simulation.step(4);

        assertThat(world.all(Cart.class)).extracting(cart -> cart.distance).containsExactly(4, 40);
        assertThat(world.all(Cart.class)).extracting(Actor::owner).containsExactly(person, bot);
        assertThat(world.all(Cart.class)).extracting(Actor::isLocallyOwned).containsExactly(true, false);
        assertThat(world.localPlayer()).isSameAs(person);
        assertThat(world.first(Probe.class).owner()).isSameAs(person);
        assertThat(world.time()).isEqualTo(0.2);
    }

    @Test
    void aLeaverTakesItsPawnAndFreesItsNumber() {
        Player first = simulation.join(Controller.IDLE);
        simulation.joinBot(Controller.IDLE);
        simulation.leave(first);
        simulation.join(Controller.IDLE);

        assertThat(world.rules(Race.class).news)
                .containsExactly("Player 1 joins", "Bot 2 joins", "Player 1 leaves after 0", "Player 1 joins");
        assertThat(world.all(Cart.class)).hasSize(2);
        assertThat(world.rules(Race.class).players()).hasSize(2).doesNotContain((Racer) first);
    }

    @Test
    void possessingTakesAPawnFromItsPlayerAndFreesTheOldOne() {
        Player thief = simulation.join(pushing(1));
        Player victim = simulation.join(pushing(10));
        Pawn<?> old = thief.pawn();
        Cart prize = (Cart) victim.pawn();

        thief.possess(prize);
        simulation.step();

        assertThat(prize.distance).isEqualTo(1);
        assertThat(victim.pawn()).isNull();
        assertThat(old.player()).isNull();
        assertThat(old.owner()).isNull();
    }

    @Test
    void despawningAPlayerIsALeave() {
        int[] polls = {0};
        simulation.joinBot(pawn -> new Push(polls[0]++)).despawn();
        simulation.step();

        assertThat(world.rules(Race.class).news).containsExactly("Bot 1 joins", "Bot 1 leaves after 0");
        assertThat(polls[0]).isZero();
    }

    @Test
    void whoeverJoinsARestoredWorldTakesOverItsIdlePlayer() {
        simulation.join(pushing(1));
        simulation.step(5);
        Simulation later = Simulation.start(Race.class, 2);
        later.restore(simulation.capture());

        later.join(pushing(10));
        later.step();

        assertThat(later.world().all(Cart.class))
                .extracting(cart -> cart.distance)
                .containsExactly(15);
    }

    @Test
    void aControllerCannotChangeTheWorld() {
        simulation.joinBot(Controller.of(Cart.class, cart -> {
            cart.distance = 1000;
            return new Push(1);
        }));
        world.first(Cart.class).distance = 10;
        simulation.step();

        assertThat(world.first(Cart.class).distance).isEqualTo(11);
    }

    @Test
    void theWrongKindOfInputIsNamed() {
        simulation.join(pawn -> new Wrong());
        assertThatThrownBy(simulation::step).hasMessageContaining("Cart#3 cannot take a Wrong as input");
    }
}
