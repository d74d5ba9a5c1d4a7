package dev.madang.examples.recipes;

import static dev.madang.examples.recipes.TwoPlayers.guestOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContinueTest {
    @TempDir
    Path folder;

    @Test
    void theLobbyContinuesTheCellarAndEachPersonHasTheirOwnBag() {
        SaveSlot slot = new SaveSlot(folder.resolve("new/game.save"));
        TwoPlayers first = new TwoPlayers(Cellar.class);
        first.walk(first.bo, Cellar.KEY);
        first.use(first.bo);
        assertThat(slot.exists()).isFalse();
        slot.save(first.match.server());
        first.settle();
        assertThat(slot.status()).isEqualTo("Saved");

        TwoPlayers next = new TwoPlayers(Lobby.class);
        slot.load(next.match.server());
        next.settle();

        assertThat(next.ada.world().first(Cellar.class)).isNotNull();
        assertThat(guestOf(next.ada).inventory.counts).isEmpty();
        assertThat(guestOf(next.bo).inventory.counts).isEqualTo(Map.of(Item.KEY, 1));
        assertThat(next.positionOf(next.bo).distanceTo(Cellar.KEY)).isLessThan(0.1f);
        next.match.assertClientsAgree();
    }

    @Test
    void aDamagedFileLeavesEveryoneInTheLobby() throws IOException {
        SaveSlot slot = new SaveSlot(Files.writeString(folder.resolve("game.save"), "not a save"));
        TwoPlayers game = new TwoPlayers(Lobby.class);
        slot.load(game.match.server());
        game.settle();

        assertThat(slot.status()).contains("game.save");
        assertThat(game.ada.world().first(Lobby.class)).isNotNull();
        assertThat(game.bo.isPlaying()).isTrue();
    }
}
