package dev.madang.examples.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import org.junit.jupiter.api.Test;

class DoorTest {
    private static final Vec2 BEFORE = new Vec2(0, 0);
    private static final Vec2 BEHIND = new Vec2(3, 0);

    private final TwoPlayers game = new TwoPlayers(Cellar.class);

    @Test
    void withoutAKeyItBlocksOnTheClientAsOnTheServer() {
        game.walk(game.ada, BEFORE);
        game.use(game.ada);
        long corrections = game.ada.corrections();
        game.walk(game.ada, BEHIND);

        assertThat(game.positionOf(game.ada).x()).isLessThan(Cellar.DOOR.x());
        assertThat(game.bo.world().first(Door.class).open).isFalse();
        assertThat(game.ada.corrections()).isEqualTo(corrections);
    }

    @Test
    void aKeyOpensItForEveryoneAndIsUsedUp() {
        game.walk(game.ada, Cellar.KEY);
        game.use(game.ada);
        game.use(game.ada);
        assertThat(game.match.server().first(Door.class).open)
                .as("from across the room")
                .isFalse();

        game.walk(game.ada, BEFORE);
        game.use(game.ada);
        game.walk(game.ada, Cellar.KEY);
        game.walk(game.bo, BEFORE);
        long corrections = game.bo.corrections();
        game.walk(game.bo, BEHIND);

        assertThat(game.bo.world().first(Door.class).open).isTrue();
        assertThat(game.positionOf(game.bo).distanceTo(BEHIND)).isLessThan(0.1f);
        assertThat(game.bo.corrections()).isEqualTo(corrections);
        assertThat(TwoPlayers.guestOf(game.ada).inventory.counts).isEmpty();
    }
}
