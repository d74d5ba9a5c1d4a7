package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.transport.Conditions;
import dev.madang.state.ClientLocal;
import dev.madang.state.Interest;
import dev.madang.state.Networked;
import dev.madang.state.Predicted;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Reliable messages while levels follow one another faster than a client can enter them. */
class LevelChangeTest {
    private static final List<String> ON_SERVER = new ArrayList<>();
    private static final List<String> ON_CLIENT = new ArrayList<>();

    record Word(int number, Ref<Actor> about) {}

    record Hum() {}

    static final class Stage extends GameRules<Player> {
        @Override
        protected void onJoin(Player player) {
            player.possess(world().spawn(Walker.class));
        }
    }

    static final class Walker extends Pawn<Hum> {
        @Override
        protected void control(Hum input) {}
    }

    @Predicted
    static final class Purse extends Component {}

    static final class Voice extends Component {
        @Rpc(Route.MULTICAST)
        void on(Word word) {
            boolean ready =
                    world().first(Stage.class) != null && (world().hasAuthority() || world().localPlayer() != null);
            note(word.number() + (word.about().get(world()) == null ? " about nobody" : "") + (ready ? "" : " early"));
        }

        @Rpc(value = Route.MULTICAST, reliable = false)
        void on(Hum hum) {
            note("hum");
        }

        private void note(String line) {
            (world().hasAuthority() ? ON_SERVER : ON_CLIENT).add(line);
        }
    }

    static final class Prop extends Actor {}

    @Networked(interest = Interest.NEARBY, radius = 50)
    static final class Bystander extends Actor {}

    @BeforeEach
    void forget() {
        ON_SERVER.clear();
        ON_CLIENT.clear();
    }

    @Test
    void eachArrivesOnceAndInOrderWithTheActorThatItNames() {
        List<Long> failed = new ArrayList<>();
        for (long seed = 1; seed <= Long.getLong("levels.seeds", 64); seed++) {
            forget();
            play(seed);
            if (!ON_CLIENT.equals(ON_SERVER)) {
                failed.add(seed);
            }
        }
        assertThat(failed).as("the seeds that failed").isEmpty();
    }

    @Test
    void anUnreliableOneFromTheStartOfALevelArrivesOnACleanLink() {
        TestMatch match = new TestMatch(Stage.class, Conditions.lag(100));
        match.join(Controller.IDLE);

        match.server().changeLevel(Stage.class, stage -> {});
        voiced(match.server().spawn(Prop.class)).send(new Hum());
        match.step(60);

        assertThat(ON_CLIENT).containsExactly("hum");
    }

    private static void play(long seed) {
        RandomStream random = new RandomStream(seed);
        Conditions rough =
                new Conditions(random.nextInt(300), random.nextInt(100), random.nextInt(30), random.nextInt(10));
        TestMatch match = new TestMatch(Stage.class, rough, seed);
        World server = match.server();
        TestClient client = match.join(Controller.IDLE);
        if (seed % 2 == 0) {
            server.first(Player.class).add(new Purse());
        }
        for (int level = 0; level < 6; level++) {
            for (int ticks = random.nextInt(30); ticks > 0; ticks--) {
                speak(server, random);
                match.step();
            }
            speak(server, random);
            server.changeLevel(Stage.class, stage -> {});
        }
        match.step(300);
        assertThat(client.closedBecause()).as("seed " + seed).isNull();
        if (!client.isPlaying()) {
            assertThat(client.isPlaying()).as("seed " + seed).isTrue();
            return;
        }
        match.assertClientsAgree();
    }

    private static void speak(World server, RandomStream random) {
        Actor speaker = switch (random.nextInt(6)) {
            case 0 -> server.first(Player.class);
            case 1 -> server.first(Walker.class);
            case 2 -> server.first(Stage.class);
            case 3 -> server.spawn(Bystander.class);
            case 4 -> server.spawn(Prop.class, child -> child.transform().setParent(server.first(Walker.class)));
            default -> server.spawn(Prop.class);
        };
        Actor subject = server.spawn(Prop.class);
        voiced(speaker).send(new Word(ON_SERVER.size(), Ref.to(subject)));
        if (random.chance(0.3f)) {
            subject.despawn();
        }
        if (speaker instanceof Prop && random.chance(0.3f)) {
            speaker.despawn();
        }
    }

    private static Actor voiced(Actor actor) {
        if (actor.find(Voice.class) == null) {
            actor.add(new Voice());
        }
        return actor;
    }

    @ClientLocal
    static final class Ember extends Actor {}

    record Flare() {}

    static final class Torch extends Actor {
        @Override
        protected void endPlay() {
            send(new Flare());
        }

        @Rpc(Route.COSMETIC)
        void on(Flare flare) {
            world().spawn(Ember.class);
        }
    }

    @Test
    void noClientLocalActorOutlastsItsLevelNotEvenOneThatItsEndGaveRiseTo() {
        TestMatch lit = new TestMatch(Prairie.class, Conditions.lag(150));
        TestClient watcher = lit.join(Controller.IDLE);
        lit.server().spawn(Torch.class).send(new Flare());
        lit.step(30);
        assertThat(watcher.world().all(Ember.class)).hasSize(1);

        lit.server().changeLevel(Prairie.class, next -> {});
        lit.step(60);

        assertThat(lit.server().all(Ember.class)).isEmpty();
        assertThat(watcher.world().all(Ember.class)).isEmpty();
    }
}
