package dev.madang.examples.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReadyTest {
    private final TwoPlayers game = new TwoPlayers(Lobby.class);

    @Test
    void theGameStartsOnlyOnceBothAreReady() {
        game.ada.player().send(new Guest.SetReady(true));
        game.match.step(600);
        assertThat(game.bo.copyOf(TwoPlayers.guestOf(game.ada)).ready).isTrue();
        assertThat(game.bo.world().rules(Lobby.class).countdown).isNull();

        game.bo.player().send(new Guest.SetReady(true));
        game.settle();
        assertThat(game.ada.world().rules(Lobby.class).countdown).isNotNull();

        game.match.step(300);
        assertThat(game.ada.player().pawn()).isInstanceOf(Explorer.class);
        assertThat(game.bo.player().pawn()).isInstanceOf(Explorer.class);
        game.match.assertClientsAgree();
    }

    @Test
    void aChangeOfMindStopsTheCountdown() {
        game.ada.player().send(new Guest.SetReady(true));
        game.bo.player().send(new Guest.SetReady(true));
        game.settle();
        game.bo.player().send(new Guest.SetReady(false));
        game.match.step(600);

        assertThat(game.ada.world().rules(Lobby.class).countdown).isNull();
    }
}
