package dev.madang.examples.recipes;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Ref;

/** Ada and Bo, each on a bad connection to a server of the recipes' game. */
final class TwoPlayers {
    final TestMatch match;
    final TestClient ada;
    final TestClient bo;

    TwoPlayers(Class<? extends GameRules<Guest>> level) {
        match = new TestMatch(level, Conditions.lag(150).jitter(20).loss(5));
        ada = match.joinAs("ada", "Ada", Controller.IDLE);
        bo = match.joinAs("bo", "Bo", Controller.IDLE);
        settle();
    }

    static Guest guestOf(TestClient client) {
        return (Guest) client.player();
    }

    /** Steps for long enough that a message reaches the server, and its outcome every client. */
    void settle() {
        match.step(90);
    }

    Guest onServer(TestClient client) {
        return Ref.to(guestOf(client)).get(match.server());
    }

    Vec2 positionOf(TestClient client) {
        return onServer(client).pawn().transform().xy();
    }

    /** Steers toward a point for three seconds, which crosses the cellar unless something is in the way. */
    void walk(TestClient client, Vec2 to) {
        client.setController(Controller.of(
                Explorer.class,
                explorer -> new Controls(to.minus(explorer.transform().xy()).times(4), false)));
        match.step(180);
        client.setController(Controller.IDLE);
        settle();
    }

    /** Has these players press the use key at the same moment. */
    void use(TestClient... clients) {
        for (TestClient client : clients) {
            client.setController(Controller.of(Explorer.class, explorer -> new Controls(Vec2.ZERO, true)));
        }
        match.step(3);
        for (TestClient client : clients) {
            client.setController(Controller.IDLE);
        }
        settle();
    }
}
