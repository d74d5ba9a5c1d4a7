package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.engine.SyncTest;
import dev.madang.net.transport.Conditions;
import dev.madang.state.Replicated;
import dev.madang.state.ServerOnly;
import dev.madang.state.Subscribe;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Sequence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Wherever a client's bad value is used, the exception costs that client alone. */
class ContainmentTest {
    enum Place {
        NOWHERE,
        TICK,
        COMPONENT,
        SEQUENCE,
        SUBSCRIBER,
        END_PLAY,
        ON_LEAVE,
        SHELL,
        BEGIN_PLAY,
        CAPTURE,
        CALLBACK,
        VISIBILITY,
        RECURSION
    }

    record Spoil(Place place) {}

    record Dawn() {}

    static final class Camp extends GameRules<Player> {
        @Override
        protected void onJoin(Player player) {
            Camper camper = world().spawn(Camper.class);
            if (player.name().startsWith("#")) {
                Integer.parseInt(player.name().substring(1));
            }
            player.possess(camper);
        }

        @Override
        protected void onLeave(Player player) {
            if (player.pawn() instanceof Camper camper) {
                camper.use(Place.ON_LEAVE);
            }
        }

        @Override
        protected void tick() {
            world().publish(new Dawn());
        }
    }

    static final class Camper extends Pawn<Spoil> {
        static final Sequence<Camper> CHORES = Sequence.of(
                "containment chores",
                Camper.class,
                steps -> steps.forever(day -> day.run(camper -> camper.use(Place.SEQUENCE))));

        final Pack pack = add(new Pack());

        @Replicated(onChange = "spoilt")
        Place place = Place.NOWHERE;

        @ServerOnly
        String title = "";

        @Override
        protected void beginPlay() {
            start(CHORES);
        }

        @Override
        protected void control(Spoil input) {
            place = input.place();
        }

        @Override
        protected void tick() {
            use(Place.TICK);
            if (!hasAuthority()) {
                return;
            }
            switch (place) {
                case CAPTURE -> title = null;
                case END_PLAY -> despawn();
                case RECURSION -> tick();
                case SHELL, BEGIN_PLAY -> world().spawn(Shell.class, shell -> shell.place = place);
                default -> {}
            }
        }

        @Override
        protected void endPlay() {
            use(Place.END_PLAY);
        }

        @Override
        protected boolean isVisibleTo(Player player) {
            use(Place.VISIBILITY);
            return true;
        }

        @Subscribe
        void on(Dawn dawn) {
            use(Place.SUBSCRIBER);
        }

        void spoilt(Place old) {
            use(Place.CALLBACK);
        }

        void use(Place here) {
            if (place == here && hasAuthority()) {
                throw new IllegalStateException("spoilt in " + here);
            }
        }
    }

    static final class Pack extends Component {
        @Override
        protected void tick() {
            ((Camper) actor()).use(Place.COMPONENT);
        }
    }

    /** Several are in the air when the first throws, and the rest do so after their owner has gone. */
    static final class Shell extends Actor {
        Place place = Place.NOWHERE;
        int age;

        @Override
        protected void beginPlay() {
            if (place == Place.BEGIN_PLAY) {
                throw new IllegalStateException("spoilt at the start");
            }
        }

        @Override
        protected void tick() {
            if (++age == 10) {
                throw new IllegalStateException("spoilt in flight");
            }
        }
    }

    private final TestMatch match = new TestMatch(Camp.class, Conditions.lag(100));
    private final TestClient bystander = match.join(Controller.IDLE);

    @ParameterizedTest
    @EnumSource(
            names = {"NOWHERE", "ON_LEAVE"},
            mode = EnumSource.Mode.EXCLUDE)
    void theClientIsDroppedAndTheMatchGoesOnAndReplaysAlike(Place place) {
        SyncTest.watch(match.simulation());
        TestClient culprit = match.join(pawn -> new Spoil(place));

        match.step(90);

        assertThat(culprit.closedBecause()).contains("could not handle");
        assertOnlyTheBystanderIsLeft();
    }

    @Test
    void anOnLeaveThatThrowsStillLetsThePlayerGo() {
        TestClient culprit = match.join(pawn -> new Spoil(Place.ON_LEAVE));
        match.step(30);

        culprit.leave();
        match.step(60);

        assertOnlyTheBystanderIsLeft();
    }

    @Test
    void anOnJoinThatThrowsLeavesNothingBehind() {
        SyncTest.watch(match.simulation());

        assertThat(match.joinAs("culprit", "#x", Controller.IDLE).closedBecause())
                .contains("while this player was joining");
        match.step(60);

        assertOnlyTheBystanderIsLeft();
    }

    @Test
    void theSameFaultInABotIsACrash() {
        match.simulation().joinBot(pawn -> new Spoil(Place.TICK));

        assertThatThrownBy(() -> match.step(5)).hasMessage("spoilt in TICK");
    }

    private void assertOnlyTheBystanderIsLeft() {
        assertThat(bystander.closedBecause()).isNull();
        assertThat(match.server().all(Actor.class)).hasSize(3);
        match.server().setPaused(true);
        match.step(30);
        match.assertClientsAgree();
    }
}
