package dev.madang.examples.delve;

import dev.madang.assets.table.Row;
import dev.madang.assets.tiled.TileMap;
import dev.madang.math.Vec2;
import dev.madang.navigation.Pathfinder;
import dev.madang.navigation.Waypoints;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Plays a hero. It fights what comes near, and otherwise follows a person or makes for the stairs, digging where that is shorter. */
final class HeroBot {
    private static final Controls REST = new Controls(Vec2.ZERO, Vec2.ZERO, 0);
    private static final int DIGGING_COST = 3;

    private final Pathfinder<Integer> paths = new Pathfinder<>(tile -> Tiles.SET.isSolid(tile) ? DIGGING_COST : 1);
    private final Waypoints path = new Waypoints();

    Controls decide(Hero hero) {
        Cave cave = hero.world().rules(Cave.class);
        TileMap walls = cave.walls();
        if (walls == null || !(hero.player() instanceof Delver me)) {
            return REST;
        }
        if (hero.world().tick() % 30 == 0) {
            keepHouse(me, hero, cave);
        }
        if (!(cave instanceof Dungeon dungeon)) {
            return REST;
        }
        Vec2 here = hero.transform().xy();
        Optional<Vec2> foe = hero.world().all(Monster.class).stream()
                .map(monster -> monster.transform().xy())
                .filter(place -> place.distanceTo(here) < 4 && cave.sight.canSee(walls, here, place))
                .min(Comparator.comparing(here::distanceTo));
        if (foe.isPresent()) {
            Vec2 toward = foe.get().minus(here);
            boolean hurt = hero.healthShare() < 0.6f;
            Vec2 move = toward.normalized().times(toward.length() < 1.5f ? -1 : 0);
            return new Controls(
                    move, toward, skills(skill -> skill.healing() > 0 ? hurt : skill.reach() > toward.length()));
        }
        return travel(walls, here, me.isBot() ? besideAPerson(dungeon, me) : dungeon.stairs);
    }

    private Controls travel(TileMap walls, Vec2 here, Vec2 goal) {
        paths.findSteps(walls, here, goal, path);
        if (path.isOver() || here.distanceTo(goal) < 0.5f) {
            return REST;
        }
        Vec2 next = path.point(0);
        Vec2 way = next.minus(here).normalized();
        Vec2 ahead = here.plus(way.times(0.9f));
        boolean blocked =
                walls.isSolid((int) next.x(), (int) next.y()) || walls.isSolid((int) ahead.x(), (int) ahead.y());
        return new Controls(way, way, skills(skill -> blocked && skill.digs() && skill.level() == 1));
    }

    private static Vec2 besideAPerson(Dungeon dungeon, Delver me) {
        for (Delver delver : dungeon.party()) {
            if (!delver.isBot() && delver.pawn() instanceof Hero person) {
                return person.transform()
                        .xy()
                        .plus(Vec2.fromAngle(120f * me.number()).times(1.3f));
            }
        }
        return dungeon.stairs;
    }

    /** Does what a person does in the panels. */
    private static void keepHouse(Delver me, Hero hero, Cave cave) {
        if (cave instanceof Camp && !me.ready) {
            me.send(new Delver.SetReady(true));
        }
        if (me.boonsToChoose() > 0) {
            List<Row<Bonus>> boons = Bonus.BOONS.rows();
            me.send(new Delver.Choose(boons.get(me.level % boons.size())));
        }
        me.pack.slots.forEach((slot, stack) -> {
            if (stack.item().get().healing() > 0 && hero.healthShare() < 0.4f) {
                me.send(new Pack.Drink(slot));
            }
        });
    }

    private static int skills(Predicate<Skill> wanted) {
        return IntStream.range(0, Skill.ROWS.size())
                .filter(i -> wanted.test(Skill.ROWS.get(i).get()))
                .map(i -> 1 << i)
                .sum();
    }
}
