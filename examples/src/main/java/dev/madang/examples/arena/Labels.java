package dev.madang.examples.arena;

import static dev.madang.desktop.Align.CENTER;

import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.World;

/** What floats over the world: names, health bars and the damage that the local player has done. */
final class Labels {
    private static final float RANGE = 30;

    private Labels() {}

    static void draw(Overlay overlay, World world) {
        for (Hero hero : world.all(Hero.class)) {
            Vec2 place = overlay.locate(hero.transform().position().plus(Vec3.Y.times(2.6f)));
            if (place != null
                    && !hero.isLocallyOwned()
                    && !hero.isDown()
                    && isInSight(overlay, hero)
                    && hero.player() instanceof Warrior warrior) {
                float health = warrior.abilities.get(Stats.HEALTH) / warrior.abilities.get(Stats.MAX_HEALTH);
                overlay.write(Palette.of(hero.team), warrior.name(), place.x(), place.y() + 13, 12, CENTER);
                overlay.bar(Palette.SHADE, 1, place.x() - 26, place.y(), 52, 7);
                overlay.bar(Palette.of(hero.team), health, place.x() - 25, place.y(), 50, 5);
            }
        }
        for (Flare flare : world.all(Flare.class)) {
            Vec2 place = flare.kind == Flare.Kind.DAMAGE
                    ? overlay.locate(flare.transform().position())
                    : null;
            if (place != null) {
                float age = flare.progress;
                overlay.write(
                        Palette.GOLD.withAlpha(1 - age * age),
                        "" + flare.amount,
                        place.x() + 34,
                        place.y() + 20 + 40 * age,
                        22,
                        CENTER);
            }
        }
    }

    private static boolean isInSight(Overlay overlay, Hero hero) {
        Vec3 eye = overlay.camera().position();
        return hero.chest().distanceTo(eye) < RANGE
                && Courtyard.isClear(hero.world(), eye, hero.chest(), Courtyard.COVER);
    }
}
