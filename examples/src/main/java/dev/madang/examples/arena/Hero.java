package dev.madang.examples.arena;

import static dev.madang.state.Audience.OWNER;
import static dev.madang.state.Route.COSMETIC;

import dev.madang.abilities.AbilityObserver;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Cue;
import dev.madang.abilities.EffectSpec;
import dev.madang.animation.Animator;
import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.CharacterController;
import dev.madang.physics.Collider;
import dev.madang.physics.Hit;
import dev.madang.physics.Physics;
import dev.madang.physics.Shape;
import dev.madang.state.Networked;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.Smooth;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Trail;
import dev.madang.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A warrior's body. Its position is between its feet. */
@Networked(precision = 0.01f, angularPrecision = 0.5f, inputPrecision = 0.01f)
final class Hero extends Pawn<Orders> implements AbilityObserver {
    record Show(Flare.Kind kind) {}

    static final float STEEPEST_AIM = 70;
    /** Shots leave from beside the head, on the line that the camera looks along. */
    static final Vec3 SHOULDER = new Vec3(-0.8f, 1.85f, 0);

    private static final float JUMP_SPEED = 8;

    final CharacterController character =
            add(new CharacterController()).setGravityScale(2.2f).setPushForce(700);
    final Animator animator = add(new Animator(HeroClips.GRAPH));
    private final Collider collider = add(new Collider(Shape.capsule(0.5f, 1.9f)))
            .setOffset(new Vec3(0, 0.95f, 0))
            .setLayer(Courtyard.HEROES);

    @Replicated
    Team team = Team.TIGERS;

    @Replicated(precision = 0.5f)
    @Smooth
    float pitch;

    @Replicated(to = OWNER)
    Ref<Turret> turret = Ref.empty();

    /** How it is moving, to its right and ahead, where 1 is a run. */
    @Replicated(to = OWNER)
    private Vec2 stride = Vec2.ZERO;

    @Replicated(to = OWNER)
    private boolean holdsUse;

    Hero() {
        add(new Trail());
    }

    /** Returns the standing heroes within a radius of a place, with no wall between. */
    static List<Hero> exposedTo(World world, Vec3 place, float radius) {
        return world.all(Hero.class).stream()
                .filter(hero -> !hero.isDown() && hero.chest().distanceTo(place) < radius)
                .filter(hero -> hero.chest().distanceTo(place) < 1
                        || Courtyard.isClear(world, place, hero.chest(), Courtyard.ONLY_WALLS))
                .toList();
    }

    @Override
    protected void control(Orders orders) {
        if (!(player() instanceof Warrior warrior)) {
            return;
        }
        AbilitySystem abilities = warrior.abilities;
        boolean disabled = abilities.has(Stats.DISABLED);
        if (!disabled) {
            transform().setRotation(Quat.axisAngle(Vec3.Y, orders.yaw()));
            pitch = Maths.clamp(orders.pitch(), -STEEPEST_AIM, STEEPEST_AIM);
        }
        Powers.press(abilities, orders.buttons());
        boolean uses = orders.buttons().use() && !holdsUse;
        holdsUse = orders.buttons().use();

        Turret manned = turret.get(world());
        if (manned != null) {
            stride = Vec2.ZERO;
            manned.work(this, orders.buttons().fire() && !disabled, uses);
            return;
        }
        run(disabled ? Vec2.ZERO : orders.move().clampLength(1), abilities);
        if (!disabled && orders.buttons().jump() && character.jump(JUMP_SPEED)) {
            show(Flare.Kind.JUMP);
        }
        if (!disabled && uses) {
            world().all(Turret.class).forEach(each -> each.offerTo(this));
        }
    }

    @Override
    protected void tick() {
        if (player() instanceof Warrior warrior) {
            collider.setLayer(warrior.isDown() ? Courtyard.FALLEN : Courtyard.HEROES);
            stride = warrior.isConnected() ? stride : Vec2.ZERO;
            Round round = world().rules(Round.class);
            HeroClips.feed(
                    animator, stride, character.isGrounded(), warrior.abilities, round.over && round.leader() == team);
        }
    }

    boolean isDown() {
        return !(player() instanceof Warrior warrior) || warrior.isDown();
    }

    Vec3 chest() {
        return transform().toWorld(new Vec3(0, 1.1f, 0));
    }

    Vec3 aim() {
        return transform().rotation().times(Quat.axisAngle(Vec3.X, -pitch)).rotate(Vec3.Z);
    }

    Vec3 eye() {
        return eye(transform().rotation());
    }

    /** Returns where shots would start if it faced some way, which is never beyond a wall that it leans on. */
    Vec3 eye(Quat facing) {
        Vec3 head = transform().position().plus(Vec3.Y.times(SHOULDER.y()));
        Vec3 aside = facing.rotate(Vec3.X.times(SHOULDER.x()));
        Hit wall = new Hit();
        boolean blocked = Physics.of(world()).raycast(head, aside, aside.length() + 0.25f, Courtyard.ONLY_WALLS, wall);
        return head.plus(blocked ? aside.clampLength(Math.max(0, wall.distance() - 0.25f)) : aside);
    }

    /** Finds what its rifle points at. */
    boolean trace(Hit hit) {
        return Physics.of(world()).raycast(eye(), aim(), Powers.RIFLE_RANGE, Courtyard.TARGETS.ignoring(this), hit);
    }

    void takeHit(@Nullable Player from, List<EffectSpec> payload) {
        if (player() instanceof Warrior warrior && from instanceof Warrior attacker) {
            warrior.takeHit(attacker, payload);
        }
    }

    void show(Flare.Kind kind) {
        send(new Show(kind));
    }

    @Rpc(COSMETIC)
    void on(Show show) {
        Flare flare = Flare.show(world(), show.kind(), transform().position());
        flare.source = Ref.to(this);
        if (show.kind() == Flare.Kind.SHOT) {
            Hit hit = new Hit();
            flare.end = trace(hit) ? hit.point() : eye().plus(aim().times(Powers.RIFLE_RANGE));
        }
    }

    @Override
    public void onCue(Cue cue) {
        if (cue.kind() == Cue.Kind.ON_ACTIVE && cue.tag().is(Stats.BUBBLE)) {
            on(new Show(Flare.Kind.SHIELD));
        }
    }

    private void run(Vec2 move, AbilitySystem abilities) {
        if (abilities.has(Stats.DASHING)) {
            stride = move.length() > 0.1f ? move.normalized() : Vec2.Y;
        } else {
            stride = stride.moveTowards(move, (character.isGrounded() ? 10 : 4) * deltaTime());
        }
        Vec3 way = transform().rotation().rotate(new Vec3(-stride.x(), 0, stride.y()));
        character.walk(way.times(abilities.get(Stats.SPEED)));
    }
}
