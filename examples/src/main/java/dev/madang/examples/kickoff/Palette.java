package dev.madang.examples.kickoff;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Primitive;
import dev.madang.desktop.Scene;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec3;

final class Palette {
    static final Color INK = Color.hex(0x161A2B);
    static final Color PAPER = Color.hex(0xFFF8EC);
    static final Color FLAME = Color.hex(0xFFC94D);
    private static final Color BLUE = Color.hex(0x2F80FF);
    private static final Color ORANGE = Color.hex(0xFF7A1F);

    /** These take their colour from the scene's tint. */
    static final Material MATTE = Material.of(Colors.WHITE).withSpecular(Colors.BLACK);

    static final Material GLOW = Material.unlit(Colors.WHITE);

    private Palette() {}

    static Color of(Team team) {
        return team == Team.BLUE ? BLUE : ORANGE;
    }

    static void box(Scene scene, Material material, Color color, Vec3 centre, Vec3 size) {
        scene.push().translate(centre).scale(size.x(), size.y(), size.z());
        scene.setTint(color).draw(Primitive.CUBE, material).pop();
    }
}
