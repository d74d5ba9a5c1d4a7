package dev.madang.examples.arena;

import static dev.madang.state.Route.COSMETIC;

import dev.madang.math.Maths;
import dev.madang.math.Vec3;
import dev.madang.physics.Collider;
import dev.madang.physics.Hit;
import dev.madang.physics.Shape;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.Smooth;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.Timer;

/** A rocket cart. Whoever mans it owns it, and so predicts its turning and its rockets. */
@Predicted
final class Turret extends Actor {
    static final float REACH = 2.6f;
    private static final float RACK_HEIGHT = 1.5f;

    @Replicated(precision = 0.5f)
    @Smooth
    float pitch;

    @Replicated
    Ref<Hero> gunner = Ref.empty();

    @Replicated
    private Timer reload = Timer.OVER;

    Turret() {
        add(new Collider(Shape.sphere(0.75f))).setOffset(new Vec3(0, 0.75f, 0)).setLayer(Courtyard.PROPS);
    }

    boolean isOpenTo(Hero hero) {
        return owner() == null
                && hero.transform().position().distanceTo(transform().position()) < REACH;
    }

    /** Only the server can tell who was first. */
    void offerTo(Hero hero) {
        if (hasAuthority() && isOpenTo(hero) && hero.player() instanceof Warrior warrior) {
            setOwner(warrior);
            gunner = Ref.to(hero);
            hero.turret = Ref.to(this);
            warrior.abilities.addTag(Stats.MANNING);
        }
    }

    /** Turns to what the gunner aims at, and keeps the gunner behind it. */
    void work(Hero hero, boolean fires, boolean leaves) {
        transform().setRotation(hero.transform().rotation());
        Vec3 post = transform().toWorld(new Vec3(0, 0, -1.45f));
        hero.character.walk(post.minus(hero.transform().position()).times(20).clampLength(16));
        pitch = Maths.clamp(hero.pitch, -20, 45);
        if (fires && reload.isOver(world()) && hero.player() instanceof Warrior warrior) {
            reload = world().timer(0.55f);
            Vec3 rack = transform().toWorld(Vec3.Y.times(RACK_HEIGHT));
            Hit hit = new Hit();
            Vec3 target = world().asSeenBy(warrior, () -> hero.trace(hit)) && hit.distance() > 5
                    ? hit.point()
                    : rack.plus(hero.aim());
            Fireball.launch(this, rack, target.minus(rack), warrior.abilities.spec(Stats.BLAST));
        }
        if (leaves) {
            release();
        }
    }

    @Override
    protected void tick() {
        Hero hero = gunner.get(world());
        boolean manned = hero != null && !hero.isDown() && owner() instanceof Warrior warrior && warrior.isConnected();
        if (gunner.id() != 0 && !manned) {
            release();
        }
    }

    @Rpc(COSMETIC)
    void on(Hero.Show show) {
        Flare.show(world(), show.kind(), transform().toWorld(new Vec3(0, RACK_HEIGHT, 1)));
    }

    private void release() {
        Hero hero = gunner.get(world());
        if (hero != null) {
            hero.turret = Ref.empty();
        }
        if (owner() instanceof Warrior warrior) {
            warrior.abilities.removeTag(Stats.MANNING);
        }
        gunner = Ref.empty();
        setOwner(null);
    }
}
