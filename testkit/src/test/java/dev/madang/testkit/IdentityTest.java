package dev.madang.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Vec2;
import dev.madang.net.internal.client.Client;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.save.SaveFile;
import dev.madang.testkit.Prairie.Settler;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Who gets which player, and who has a seat. */
class IdentityTest {
    private final TestMatch match = newServer(1);

    @TempDir
    Path folder;

    @Test
    void afterARestartEachFriendHasTheirOwnPlayerInWhateverOrderTheyComeAndAStrangerHasNone() {
        giveGold(match, match.joinAs("ada", "", Controller.IDLE), 1000);
        giveGold(match, match.joinAs("bob", "", Controller.IDLE), 5);
        TestMatch next = newServer(2);
        TestClient early = next.joinAs("eve", "", Controller.IDLE);
        TestClient bob = next.joinAs("bob", "", Controller.IDLE);

        SaveFile.load(next.simulation(), save(match));
        next.step(60);
        TestClient ada = next.joinAs("ada", "", Controller.IDLE);

        assertThat(Stream.of(early, bob, ada).map(IdentityTest::goldOf)).containsExactly(0, 5, 1000);
    }

    @Test
    void aHostsPlayerIsNoStrangersAndAClientsIsNotTheHosts() {
        ((Settler) match.simulation().join(Controller.IDLE)).gold = 7;
        giveGold(match, match.joinAs("ada", "", Controller.IDLE), 1000);
        TestMatch next = restarted(match);

        assertThat(goldOf(next.joinAs("eve", "", Controller.IDLE))).isZero();
        assertThat(((Settler) next.simulation().join(Controller.IDLE)).gold).isEqualTo(7);
        assertThat(((Settler) next.simulation().join(Controller.IDLE)).gold).isZero();
    }

    @Test
    void aMessageForAnAbsentHostIsShownToNobody() {
        match.simulation().join(Controller.IDLE);
        TestMatch next = restarted(match);
        Settler absent = next.server().all(Settler.class).get(0);

        absent.send(new Prairie.Greeting("private"));
        next.step(2);
        assertThat(Prairie.logOf(next.server())).doesNotContain("private");

        next.simulation().join(Controller.IDLE).send(new Prairie.Greeting("welcome back"));
        next.step(2);
        assertThat(Prairie.logOf(next.server())).contains("welcome back").doesNotContain("private");
    }

    @Test
    void messagesOnTheirWayDuringALoadReachTheSendersLoadedPlayer() {
        giveGold(match, match.joinAs("ada", "", Controller.IDLE), 1000);
        giveGold(match, match.joinAs("bob", "", Controller.IDLE), 5);
        TestMatch next = newServer(2);
        TestClient bob = next.joinAs("bob", "", Controller.IDLE);
        TestClient ada = next.joinAs("ada", "", Controller.IDLE);

        for (int i = 0; i < 3; i++) {
            bob.player().send(new Prairie.Plea(10, 0, ""));
            next.step(1);
        }
        assertThat(next.server().all(Settler.class)).allMatch(settler -> settler.gold == 0);
        SaveFile.load(next.simulation(), save(match));
        next.step(90);

        assertThat(Stream.of(ada, bob).map(IdentityTest::goldOf)).containsExactly(1000, 8);
    }

    @Test
    void twoPlayersCalledAdaBothPlayAndANameClaimsNothing() {
        TestClient first = match.joinAs("first", " Ada\n\u202e", Controller.IDLE);
        TestClient second = match.joinAs("second", "Ada", Controller.IDLE);
        giveGold(match, first, 1000);
        assertThat(second.world().all(Player.class)).map(Player::name).containsExactly("Ada", "Ada");
        assertThat(first.closedBecause()).isNull();
        TestMatch next = restarted(match);

        assertThat(goldOf(next.joinAs("third", "Ada", Controller.IDLE))).isZero();
        TestClient renamed = next.joinAs("first", "Countess", Controller.IDLE);
        assertThat(goldOf(renamed)).isEqualTo(1000);
        assertThat(renamed.player().name()).isEqualTo("Countess");
    }

    @Test
    void aRestartedProcessTakesItsPlayerOver() {
        TestClient crashed = match.joinAs("ada", "", Controller.IDLE);
        giveGold(match, crashed, 9);

        TestClient restarted = match.joinAs("ada", "", Controller.IDLE);
        match.step(30);

        assertThat(goldOf(restarted)).isEqualTo(9);
        assertThat(crashed.closedBecause()).contains("from elsewhere");
        assertThat(match.server().all(Player.class)).hasSize(1);
    }

    @Test
    void aHostCannotPassAClientsProofOnToAnotherServer() {
        RawMatch victim = new RawMatch(simulation -> {});
        Link toVictim = victim.link();
        // The client believes that it speaks to the impostor, who passes every packet on as it is.
        Link relayed = new Link() {
            @Override
            public byte[] serverPin() {
                return "impostor".getBytes(UTF_8);
            }

            @Override
            public void sendDatagram(byte[] bytes) {
                toVictim.sendDatagram(bytes);
            }

            @Override
            public void sendReliable(byte[] bytes) {
                toVictim.sendReliable(bytes);
            }

            @Override
            public Event poll() {
                return toVictim.poll();
            }

            @Override
            public void close(String reason) {
                toVictim.close(reason);
            }
        };

        Client client = victim.connect(relayed, Controller.IDLE);
        victim.step(180);

        assertThat(client.closedBecause()).contains("could not prove its identity");
        assertThat(victim.simulation.world().all(Player.class)).isEmpty();
    }

    @Test
    void absentPlayersLoseTheirSeatsInTimeAndKeepTheirDataThroughRewindsAndSaves() {
        for (int i = 1; i <= 4; i++) {
            giveGold(match, match.joinAs("old " + i, "", Controller.IDLE), i);
        }
        TestMatch next = restarted(match);
        assertThat(next.joinAs("new", "", Controller.IDLE).closedBecause()).contains("full");

        next.step(6 * 60);
        TestClient newcomer = next.joinAs("new", "", Controller.IDLE);
        assertThat(newcomer.player().number()).isEqualTo(1);
        next.server().all(Settler.class).forEach(settler -> settler.team++);
        next.step(5);
        next.server().rewind(0.2f);
        next.step(5);
        TestMatch third = restarted(next);
        third.joinAs("new", "", Controller.IDLE);
        TestClient first = third.joinAs("old 1", "", Controller.IDLE);

        assertThat(goldOf(first)).isEqualTo(1);
        assertThat(first.player().number()).isEqualTo(2);
        assertThat(goldOf(third.joinAs("old 4", "", Controller.IDLE))).isEqualTo(4);
        assertThat(goldOf(third.joinAs("old 3", "", Controller.IDLE))).isEqualTo(3);
        assertThat(third.joinAs("old 2", "", Controller.IDLE).closedBecause()).contains("full");
    }

    @Test
    void aRewindGivesNobodyThePlayerOfOneWhoHasLeft() {
        TestClient leaver = match.join(Controller.IDLE);
        giveGold(match, leaver, 1000);
        leaver.leave();
        match.step(20);
        TestClient newcomer = match.join(Controller.IDLE);

        match.server().rewind(1.2f);
        match.step(60);

        assertThat(goldOf(newcomer)).isZero();
        assertThat(match.server().all(Player.class)).hasSize(1);
    }

    @Test
    void botsGiveUpTheirSeatsToPeopleAndTakeThemBack() {
        SyncTest.watch(match.simulation());
        for (int i = 0; i < 4; i++) {
            match.simulation().joinBot(Prairie.riding(Vec2.X));
        }

        TestClient person = match.join(Controller.IDLE);
        assertThat(match.server().all(Player.class))
                .map(Player::name)
                .containsExactly("Bot 1", "Bot 2", "Bot 3", "Player 4");

        person.leave();
        match.step(60);
        assertThat(match.server().all(Player.class)).map(Player::name).endsWith("Bot 4");
        assertThat(match.server().all(Prairie.Rider.class))
                .hasSize(4)
                .allMatch(rider -> rider.transform().xy().x() > 0);
    }

    private static TestMatch newServer(long seed) {
        return new TestMatch(Prairie.class, Conditions.lag(100), seed);
    }

    private TestMatch restarted(TestMatch old) {
        TestMatch next = newServer(2);
        SaveFile.load(next.simulation(), save(old));
        return next;
    }

    private Path save(TestMatch saved) {
        Path file = folder.resolve("party.save");
        SaveFile.save(saved.simulation(), file);
        return file;
    }

    private static void giveGold(TestMatch match, TestClient client, int gold) {
        ((Settler) Ref.to(client.player()).get(match.server())).gold = gold;
        match.step(30);
    }

    private static int goldOf(TestClient client) {
        return ((Settler) client.player()).gold;
    }
}
