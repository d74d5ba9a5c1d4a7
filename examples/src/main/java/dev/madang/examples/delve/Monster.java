package dev.madang.examples.delve;

import static dev.madang.state.Route.COSMETIC;

import dev.madang.assets.sprite.SpriteComponent;
import dev.madang.assets.sprite.SpriteLook;
import dev.madang.assets.table.Row;
import dev.madang.assets.tiled.TileMap;
import dev.madang.math.Vec2;
import dev.madang.state.Interest;
import dev.madang.state.Networked;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.Trail;

/** One of the horde. It follows the floor's flow field to the nearest hero, and has no body, so a crowd costs no physics. */
@Networked(interest = Interest.NEARBY, radius = Monster.SEEN_WITHIN, precision = 1 / 32f, frequency = 10)
final class Monster extends Actor {
    static final float SEEN_WITHIN = 16;
    static final float RADIUS = 0.3f;
    static final SpriteLook LOOK = SpriteLook.ofSheet("delve.creatures", "creatures.json", 16);

    /** It goes straight between two thoughts, and a straight line costs nothing on the wire. */
    private static final int TICKS_PER_THOUGHT = 12;

    private static final float BITE_REACH = 0.75f;
    private static final float ELBOW_ROOM = 0.7f;

    private final SpriteComponent sprite =
            add(new SpriteComponent(LOOK)).setSortedByY(true).setOffset(new Vec2(0, 0.2f));

    Row<Species> species = Species.TABLE.rows().get(0);
    float health;
    private Vec2 velocity = Vec2.ZERO;
    private int turn;

    Monster() {
        add(new Trail());
    }

    static Monster place(Dungeon dungeon, Row<Species> species, Vec2 at) {
        Monster monster = dungeon.world().spawn(Monster.class);
        monster.transform().setPosition(at);
        monster.species = species;
        monster.health = species.get().health() * (0.7f + 0.3f * dungeon.depth);
        monster.turn = dungeon.monstersLeft++ % TICKS_PER_THOUGHT;
        monster.sprite.play(species.key());
        return monster;
    }

    @Override
    protected void tick() {
        Dungeon dungeon = world().rules(Dungeon.class);
        TileMap walls = dungeon.walls();
        if (walls != null) {
            if (world().tick() % TICKS_PER_THOUGHT == turn) {
                think(dungeon, walls);
            }
            // One axis at a time, so that it slides along a wall.
            step(walls, new Vec2(velocity.x(), 0));
            step(walls, new Vec2(0, velocity.y()));
        }
    }

    void takeHit(Delver attacker, float damage) {
        health -= damage;
        send(new Flash.Show(health > 0 ? Flash.Kind.HIT : Flash.Kind.DEATH));
        if (health <= 0) {
            die(attacker);
        }
    }

    @Rpc(COSMETIC)
    void on(Flash.Show show) {
        Flash.place(world(), show.kind(), transform().xy());
    }

    private void think(Dungeon dungeon, TileMap walls) {
        Vec2 here = transform().xy();
        Vec2 heading = dungeon.chase.direction(walls, dungeon.prey, here);
        for (Hero hero : world().all(Hero.class)) {
            Vec2 there = hero.transform().xy();
            if (there.distanceTo(here) < BITE_REACH && !hero.isDown()) {
                hero.suffer(species.get().bite());
                heading = Vec2.ZERO;
            }
        }
        velocity = heading.plus(awayFromOthers(here))
                .clampLength(1)
                .times(species.get().speed());
        if (Math.abs(heading.x()) > 0.5f) {
            sprite.setFlippedX(heading.x() < 0);
        }
    }

    private Vec2 awayFromOthers(Vec2 here) {
        Vec2 push = Vec2.ZERO;
        for (Monster other : world().all(Monster.class)) {
            Vec2 away = here.minus(other.transform().xy());
            if (away.length() < ELBOW_ROOM) {
                push = push.plus(away.normalized().times(2 * (1 - away.length() / ELBOW_ROOM)));
            }
        }
        return push;
    }

    private void step(TileMap walls, Vec2 along) {
        Vec2 next = transform().xy().plus(along.times(deltaTime()));
        Vec2 nose = next.plus(along.normalized().times(RADIUS));
        if (!walls.isSolid((int) nose.x(), (int) nose.y())) {
            transform().setPosition(next);
        }
    }

    private void die(Delver killer) {
        Dungeon dungeon = world().rules(Dungeon.class);
        Species kind = species.get();
        dungeon.monstersLeft--;
        killer.kills++;
        dungeon.party().forEach(delver -> delver.earn(kind.experience()));
        if (!kind.drops().isEmpty() && random().chance(kind.luck())) {
            Row<Item> item = kind.drops().get(random().nextInt(kind.drops().size()));
            Loot.place(this, new Pack.Stack(item, 1), transform().xy());
        }
        despawn();
    }
}
