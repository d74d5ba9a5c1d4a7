package dev.madang.examples.tanks;

import dev.madang.math.Color;
import dev.madang.world.Player;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

final class Palette {
    static final Color NIGHT = Color.hex(0x22262E);
    static final Color SHADOW = NIGHT.withAlpha(0.22f);
    static final Color SAND = Color.hex(0xE6D9B8);
    static final Color DARK_SAND = Color.hex(0xDFD1AD);
    static final Color STONE = Color.hex(0x56606E);
    static final Color LIGHT_STONE = Color.hex(0x8792A2);
    static final Color FIRE = Color.hex(0xF26A2E);
    static final Color ICE = Color.hex(0x1FA2E0);
    static final Color VIOLET = Color.hex(0x8B4DE8);
    static final Color WIND = Color.hex(0x2E9E7B);

    private static final List<Color> PLAYERS = IntStream.of(
                    0x2F80ED, 0xE5484D, 0x30A46C, 0xF5A623, 0x9B51E0, 0x12B5CB, 0xEC5FA6, 0x94B024, 0xA9714B)
            .mapToObj(Color::hex)
            .toList();

    private Palette() {}

    static Color of(@Nullable Player player) {
        return player == null ? STONE : PLAYERS.get((player.number() - 1) % PLAYERS.size());
    }
}
