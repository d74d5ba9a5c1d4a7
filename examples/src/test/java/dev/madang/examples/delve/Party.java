package dev.madang.examples.delve;

import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.Ref;

/** Ada and Bo, each 150 ms from a server, on the first floor. */
final class Party {
    final TestMatch match = new TestMatch(Camp.class, Conditions.lag(150).loss(5));
    final TestClient ada = match.joinAs("ada", "Ada", Controller.IDLE);
    final TestClient bo = match.joinAs("bo", "Bo", Controller.IDLE);

    Party() {
        match.step(60);
        ask(ada, new Delver.SetReady(true));
        ask(bo, new Delver.SetReady(true));
        match.stepUntil(() -> match.server().first(Dungeon.class) != null);
    }

    static Party withoutMonsters() {
        Party party = new Party();
        party.match.server().all(Monster.class).forEach(Monster::despawn);
        party.match.step(180);
        return party;
    }

    static Delver delverOf(TestClient client) {
        return (Delver) client.player();
    }

    static Hero heroOf(Player player) {
        return (Hero) player.pawn();
    }

    Dungeon dungeon() {
        return match.server().rules(Dungeon.class);
    }

    Delver onServer(TestClient client) {
        return Ref.to(delverOf(client)).get(match.server());
    }

    /** Sends a message, and steps until its outcome has reached every client. */
    void ask(TestClient client, Record message) {
        client.player().send(message);
        match.step(60);
    }
}
