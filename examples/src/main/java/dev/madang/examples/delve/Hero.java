package dev.madang.examples.delve;

import static dev.madang.state.Audience.OWNER;
import static dev.madang.state.Route.COSMETIC;

import dev.madang.abilities.AbilitySystem;
import dev.madang.assets.table.Row;
import dev.madang.assets.tiled.Cell;
import dev.madang.assets.tiled.TileMap;
import dev.madang.math.Vec2;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.Networked;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.ServerOnly;
import dev.madang.world.Pawn;
import dev.madang.world.Timer;
import java.util.List;

/** The pawn. Its client predicts how it walks, swings and digs, and leaves wounds and loot to the server. */
@Networked(inputPrecision = 0.01f)
final class Hero extends Pawn<Controls> {
    record Swung(Row<Skill> skill, Vec2 aim) {}

    record Dug(Vec2 at) {}

    static final float RADIUS = 0.35f;
    static final float SIGHT = 11;

    private static final float DOWN_SECONDS = 8;

    final AbilitySystem abilities = add(new AbilitySystem(Stats.ALL));
    private final Body body =
            add(new Body()).setPlanar(true).setRotationLocked(true).setGravityScale(0);

    @Replicated(precision = 0.05f)
    Vec2 aim = Vec2.X;

    @Replicated
    boolean walking;

    @Replicated(to = OWNER)
    Vec2 stride = Vec2.ZERO;

    @ServerOnly
    private Timer respite = Timer.OVER;

    Hero() {
        add(new Collider(Shape.circle(RADIUS))).setFriction(0).setLayer(Cave.HERO_LAYER);
    }

    @Override
    protected void control(Controls input) {
        if (!isDown()) {
            stride = input.move().clampLength(1).times(abilities.get(Stats.SPEED));
            aim = input.aim().length() > 0.1f ? input.aim().normalized() : aim;
            for (int i = 0; i < Skill.ABILITIES.size(); i++) {
                if ((input.skills() & 1 << i) != 0) {
                    abilities.activate(Skill.ABILITIES.get(i));
                }
            }
        }
    }

    /** Runs after {@link #control}, and without input too, so a player who has gone quiet stops. */
    @Override
    protected void tick() {
        body.setVelocity(stride);
        walking = stride.length() > 0.1f;
        stride = Vec2.ZERO;
        if (hasAuthority() && isDown() && respite.isOver(world())) {
            heal(abilities.get(Stats.MAX_HEALTH) / 2);
            respite = world().timer(2);
        }
    }

    boolean isDown() {
        return abilities.get(Stats.HEALTH) == 0;
    }

    float healthShare() {
        return abilities.get(Stats.HEALTH) / abilities.get(Stats.MAX_HEALTH);
    }

    void heal(float health) {
        abilities.setBase(Stats.HEALTH, abilities.base(Stats.HEALTH) + health);
    }

    /** Takes a bite, unless the last was a moment ago. So a crowd hurts no faster than one monster. */
    void suffer(float damage) {
        if (!isDown() && respite.isOver(world())) {
            heal(-damage);
            respite = world().timer(isDown() ? DOWN_SECONDS : 0.5f);
            if (isDown() && player() instanceof Delver delver) {
                delver.tell(new Line.Fell(delver.who()));
            }
        }
    }

    void learn(int level) {
        for (int i = 0; i < Skill.ROWS.size(); i++) {
            if (Skill.ROWS.get(i).get().level() <= level && !abilities.isGranted(Skill.ABILITIES.get(i))) {
                abilities.grant(Skill.ABILITIES.get(i));
            }
        }
    }

    /** Does what a skill's row says, once its ability has started. */
    void perform(Row<Skill> row) {
        send(new Swung(row, aim));
        Dungeon dungeon = world().first(Dungeon.class);
        TileMap walls = dungeon == null ? null : dungeon.walls();
        if (dungeon != null && walls != null && player() instanceof Delver delver) {
            Skill skill = row.get();
            if (skill.digs()) {
                walls.batch(() -> dig(walls, skill));
            }
            if (hasAuthority()) {
                strike(dungeon, walls, delver, skill);
                mend(skill);
            }
        }
    }

    @Rpc(value = COSMETIC, reliable = false)
    void on(Swung swung) {
        Flash flash = Flash.place(world(), Flash.Kind.SKILL, transform().xy());
        flash.skill = swung.skill();
        flash.transform().setAngle(swung.aim().angle());
    }

    @Rpc(value = COSMETIC, reliable = false)
    void on(Dug dug) {
        Flash.place(world(), Flash.Kind.RUBBLE, dug.at());
    }

    private void dig(TileMap walls, Skill skill) {
        Cell here = walls.cellAt(transform().xy());
        int cells = (int) skill.reach() + 1;
        for (int y = here.y() - cells; y <= here.y() + cells; y++) {
            for (int x = here.x() - cells; x <= here.x() + cells; x++) {
                if (Dungeon.isInside(x, y) && walls.isSolid(x, y) && reaches(skill, walls.center(x, y), 0.1f)) {
                    if (walls.get(x, y) == Tiles.ORE && hasAuthority()) {
                        Loot.place(this, new Pack.Stack(Item.COIN, 5), walls.center(x, y));
                    }
                    walls.erase(x, y);
                    send(new Dug(walls.center(x, y)));
                }
            }
        }
    }

    private void strike(Dungeon dungeon, TileMap walls, Delver delver, Skill skill) {
        if (skill.damage() > 0) {
            List<Monster> struck = world().asSeenBy(
                            delver,
                            () -> world().all(Monster.class).stream()
                                    .filter(each -> each.isAlive()
                                            && reaches(skill, each.transform().xy(), Monster.RADIUS))
                                    .filter(each -> dungeon.sight.canSee(
                                            walls,
                                            transform().xy(),
                                            each.transform().xy()))
                                    .toList());
            struck.forEach(each -> each.takeHit(delver, skill.damage() * abilities.get(Stats.POWER) / 100));
        }
    }

    private void mend(Skill skill) {
        for (Hero hero : world().all(Hero.class)) {
            if (skill.healing() > 0 && reaches(skill, hero.transform().xy(), RADIUS)) {
                hero.heal(skill.healing());
            }
        }
    }

    private boolean reaches(Skill skill, Vec2 point, float radius) {
        return skill.covers(aim, point.minus(transform().xy()), radius);
    }
}
