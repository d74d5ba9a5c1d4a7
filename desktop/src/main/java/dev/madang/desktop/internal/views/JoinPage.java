package dev.madang.desktop.internal.views;

import dev.madang.app.Matches;
import dev.madang.desktop.Ui;
import dev.madang.desktop.internal.input.LocalPlayers;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.settings.Texts;
import java.util.List;

/** Takes a join address, or lists the games on this network. */
final class JoinPage {
    /** Room for a long host name, and for the sentence that an address came in. */
    private static final int MAX_ADDRESS = 1000;

    private final Stage stage;
    private final Ui ui;
    private final LocalPlayers players;
    private String address = "";

    /** A search sends packets, and may bring up a firewall's question, so it waits to be asked for. */
    private boolean searching;

    JoinPage(Stage stage, LocalPlayers players) {
        this.stage = stage;
        this.players = players;
        ui = stage.ui;
    }

    /** Fills a panel, and returns true if the player goes back. */
    boolean fill(Matches matches) {
        Texts texts = ui.texts();
        ui.row(5, 2);
        address = ui.textField("", address, MAX_ADDRESS, "madang://…");
        if (ui.submitted() && !address.isBlank()) {
            matches.join(address);
        }
        if (ui.button(texts.get("join.paste"))) {
            String copied = stage.clipboard.get().strip().replaceAll("\\R", "");
            address = copied.substring(0, Math.min(copied.length(), MAX_ADDRESS));
        }
        FrontScreen.note(ui, "join.note");
        if (players.secondDevice() != LocalPlayers.NOBODY) {
            FrontScreen.note(ui, "join.note.second");
        }
        boolean back = FrontScreen.confirm(ui, "join.start", !address.isBlank(), () -> matches.join(address));
        searching = ui.checkbox(texts.get("join.search"), searching);
        if (searching) {
            listNearbyGames(matches);
        }
        return back;
    }

    private void listNearbyGames(Matches matches) {
        List<Matches.NearbyGame> games = matches.nearbyGames();
        if (games.isEmpty()) {
            FrontScreen.note(ui, "join.searching");
        }
        for (Matches.NearbyGame game : games) {
            String name = game.name().isEmpty() ? MenuTexts.placeOf(game.joinAddress()) : game.name();
            ui.keyed(game.joinAddress(), () -> {
                if (ui.button(ui.texts().get("join.game", name, game.players(), game.maxPlayers()))) {
                    matches.join(game.joinAddress());
                }
            });
        }
    }
}
