package dev.madang.examples.tanks;

import static dev.madang.state.Audience.OWNER;
import static dev.madang.state.Route.COSMETIC;
import static dev.madang.state.Route.SERVER;

import dev.madang.abilities.AbilityListener;
import dev.madang.abilities.AbilityObserver;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.AttributeChange;
import dev.madang.abilities.Cue;
import dev.madang.abilities.EffectSpec;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.ServerOnly;
import dev.madang.state.Smooth;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Timer;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class Tank extends Pawn<Controls> implements AbilityListener, AbilityObserver {
    static final float RADIUS = 0.65f;
    static final Shape SHAPE = Shape.circle(RADIUS);
    static final float SPEED = 5;
    static final int FULL_HEALTH = 100;
    static final float RELOAD_SECONDS = 0.5f;
    private static final float TURN_RATE = 540;

    record Honk() {}

    record Show(Burst.Kind kind) {}

    final AbilitySystem abilities = add(new AbilitySystem(Stats.ALL));

    /** Who gets the kill, even if it is the fire that does it. */
    @ServerOnly
    Ref<Player> attacker = Ref.empty();

    @Replicated
    @Smooth
    Vec2 aim = Vec2.X;

    @Replicated(to = OWNER)
    Timer reload = Timer.OVER;

    /** The orders for this tick. */
    @Replicated(to = OWNER)
    Vec2 throttle = Vec2.ZERO;

    final Body body = add(new Body())
            .setPlanar(true)
            .setRotationLocked(true)
            .setGravityScale(0)
            .setSleepAllowed(false);

    /** For the view alone, so it is not state. */
    transient Timer flashing = Timer.OVER;

    Tank() {
        add(new Collider(SHAPE)).setFriction(0);
    }

    @Override
    protected void beginPlay() {
        Powers.equip(abilities);
    }

    @Override
    protected void control(Controls input) {
        boolean stunned = abilities.has(Stats.STUNNED);
        drive(stunned ? Vec2.ZERO : input.move().clampLength(1));
        if (input.aim().length() > 0.01f) {
            aim = input.aim().normalized();
        }
        Powers.press(abilities, input.powers());
        if (input.fire() && !stunned && reload.isOver(world())) {
            reload = world().timer(RELOAD_SECONDS);
            fire(Shell.Kind.PLAIN, abilities.spec(Stats.HIT));
        }
    }

    /** Runs without input too, so a tank whose player has gone quiet stops. */
    @Override
    protected void tick() {
        Vec2 way = abilities.has(Stats.DASHING) ? Vec2.fromAngle(transform().angle()) : throttle;
        body.setVelocity(way.times(abilities.get(Stats.SPEED)));
        throttle = Vec2.ZERO;
    }

    float health() {
        return abilities.get(Stats.HEALTH);
    }

    void fire(Shell.Kind kind, EffectSpec... payload) {
        Shell shell = world().spawn(Shell.class, transform());
        shell.kind = kind;
        shell.payload.addAll(List.of(payload));
        shell.launch(aim);
    }

    void takeHit(List<EffectSpec> payload, @Nullable Player from) {
        attacker = Ref.to(from);
        payload.forEach(abilities::apply);
    }

    @Override
    public void onAttributeChanged(AttributeChange change) {
        // A client's view of other tanks is a little old, so it does not guess at a kill.
        if (health() == 0 && hasAuthority()) {
            if (attacker.get(world()) instanceof Commander winner) {
                winner.kills++;
            }
            if (player() instanceof Commander loser) {
                loser.loseTank();
            }
            send(new Show(Burst.Kind.WRECK));
            despawn();
        }
    }

    @Override
    public void onCue(Cue cue) {
        if (cue.kind() == Cue.Kind.EXECUTED && cue.tag().is(Stats.FLAMES)) {
            world().spawn(Burst.class, transform()).kind = Burst.Kind.EMBERS;
        } else if (cue.kind() == Cue.Kind.ON_ACTIVE && cue.tag().is(Stats.STARS)) {
            world().spawn(Burst.class, transform()).kind = Burst.Kind.SHOCK;
        }
    }

    @Override
    public void onAttributeSeen(Attribute attribute, float oldValue, float newValue) {
        if (attribute == Stats.HEALTH && newValue < oldValue) {
            flashing = world().timer(0.12f);
        }
    }

    @Rpc(SERVER)
    void on(Honk honk) {
        send(new Show(Burst.Kind.HONK));
    }

    @Rpc(COSMETIC)
    void on(Show show) {
        world().spawn(Burst.class, transform()).kind = show.kind();
    }

    private void drive(Vec2 move) {
        if (move.length() == 0) {
            return;
        }
        float turn = Maths.deltaAngle(transform().angle(), move.angle());
        float most = TURN_RATE * deltaTime();
        transform().setAngle(transform().angle() + Maths.clamp(turn, -most, most));
        throttle = move;
    }
}
