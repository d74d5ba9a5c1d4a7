package dev.madang.examples.recipes;

import static dev.madang.examples.recipes.TwoPlayers.guestOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InventoryTest {
    private final TwoPlayers game = new TwoPlayers(Cellar.class);

    @Test
    void onlyItsOwnerSeesWhatWasPickedUp() {
        game.walk(game.ada, Cellar.KEY);
        game.use(game.ada);

        assertThat(guestOf(game.ada).inventory.counts).isEqualTo(Map.of(Item.KEY, 1));
        assertThat(game.bo.copyOf(guestOf(game.ada)).inventory.counts).isEmpty();
        assertThat(keysOnTheFloor()).isZero();
    }

    @Test
    void ofTwoWhoGrabAtOnceOneGetsIt() {
        game.walk(game.ada, Cellar.KEY.plus(new Vec2(-0.6f, 0)));
        game.walk(game.bo, Cellar.KEY.plus(new Vec2(0.6f, 0)));
        game.use(game.ada, game.bo);

        assertThat(Stream.of(game.ada, game.bo)
                        .map(client -> guestOf(client).inventory.counts.getOrDefault(Item.KEY, 0)))
                .containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void aDoubleClickDropsOnlyWhatThePlayerHas() {
        game.onServer(game.ada).inventory.give(Item.KEY);
        game.ada.player().send(new Inventory.Drop(Item.KEY));
        game.ada.player().send(new Inventory.Drop(Item.KEY));
        game.settle();

        assertThat(guestOf(game.ada).inventory.counts).isEmpty();
        assertThat(keysOnTheFloor()).isEqualTo(2);
        game.match.assertClientsAgree();
    }

    private long keysOnTheFloor() {
        return game.bo.world().all(Pickup.class).stream()
                .filter(pickup -> pickup.item == Item.KEY)
                .count();
    }
}
