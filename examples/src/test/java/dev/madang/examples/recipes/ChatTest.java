package dev.madang.examples.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.testkit.TestClient;
import dev.madang.world.Controller;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChatTest {
    private final TwoPlayers game = new TwoPlayers(Lobby.class);

    @Test
    void everyoneReadsTheSameLinesEvenAfterTheFirstSpeakerLeft() {
        say(game.ada, " Hello\nthere ");
        say(game.bo, "안녕");
        List<ChatLog.Line> said = List.of(new ChatLog.Line("Ada", "Hello there"), new ChatLog.Line("Bo", "안녕"));
        assertThat(linesOf(game.ada)).isEqualTo(said);

        game.ada.leave();
        TestClient late = game.match.join(Controller.IDLE);
        game.settle();
        assertThat(linesOf(game.bo)).isEqualTo(said);
        assertThat(linesOf(late)).isEqualTo(said);
    }

    @Test
    void blankLongAndHastyLinesAreDropped() {
        say(game.ada, " \n ");
        say(game.ada, "a".repeat(Chat.MAX_LENGTH + 1));
        game.ada.player().send(new Chat.Say("first"));
        say(game.ada, "too soon");

        assertThat(linesOf(game.bo)).containsExactly(new ChatLog.Line("Ada", "first"));
    }

    @Test
    void onlyTheNewestLinesAreKept() {
        for (int i = 0; i <= ChatLog.MAX_LINES; i++) {
            say(game.ada, "line " + i);
        }

        assertThat(linesOf(game.bo)).hasSize(ChatLog.MAX_LINES).startsWith(new ChatLog.Line("Ada", "line 1"));
    }

    private void say(TestClient client, String text) {
        client.player().send(new Chat.Say(text));
        game.settle();
    }

    private static List<ChatLog.Line> linesOf(TestClient client) {
        return client.world().first(ChatLog.class).lines;
    }
}
