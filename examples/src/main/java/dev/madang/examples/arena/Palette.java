package dev.madang.examples.arena;

import dev.madang.math.Color;

/** The colours of the HUD and of the effects. */
final class Palette {
    static final Color INK = Color.hex(0x221C2B);
    static final Color SHADE = INK.withAlpha(0.72f);
    static final Color PAPER = Color.hex(0xFFF4E0);
    static final Color HEALTH = Color.hex(0x7DD35F);
    static final Color MANA = Color.hex(0x58B4F5);
    static final Color GOLD = Color.hex(0xFFD35C);
    static final Color FIRE = Color.hex(0xFF7A24);
    static final Color BLOOD = Color.hex(0xE8402E);
    static final Color SHIELD = Color.hex(0xA5ECFF);

    private static final Color TIGERS = Color.hex(0xFF8A3D);
    private static final Color RABBITS = Color.hex(0x8AABFF);

    private Palette() {}

    static Color of(Team team) {
        return team == Team.TIGERS ? TIGERS : RABBITS;
    }
}
