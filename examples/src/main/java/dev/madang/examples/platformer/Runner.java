package dev.madang.examples.platformer;

import static dev.madang.state.Audience.OWNER;
import static dev.madang.state.Route.COSMETIC;

import dev.madang.animation.Animator;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.physics.CharacterController;
import dev.madang.physics.Collider;
import dev.madang.physics.ContactListener;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.Pawn;
import dev.madang.world.Timer;

/** A player's animal. Its position is between its feet. */
final class Runner extends Pawn<Runner.Moves> implements ContactListener {
    record Moves(float run, boolean jump) {}

    record Show(Puff.Kind kind) {}

    static final int LAYER = 1;
    static final float SPEED = 7;
    private static final float ACCELERATION = 55;
    private static final float JUMP_SPEED = 13.2f;
    private static final float GRAVITY_SCALE = 3.2f;
    /** A jump counts this long before a landing, and this long after running off an edge. */
    private static final float GRACE_SECONDS = 0.1f;

    private static final float WATER_LEVEL = 2;

    final CharacterController character =
            add(new CharacterController()).setPlanar(true).setSlopeLimit(50);
    final Animator animator = add(new Animator(RunnerClips.GRAPH));

    @Replicated
    int persimmons;

    @Replicated
    boolean isRabbit;

    @Replicated
    boolean facesLeft;

    @Replicated(to = OWNER)
    Vec2 checkpoint = Vec2.ZERO;

    @Replicated(to = OWNER)
    private float speed;

    @Replicated(to = OWNER)
    private boolean holdsJump;

    @Replicated(to = OWNER)
    private boolean bounced;

    @Replicated(to = OWNER)
    private Timer wantsJump = Timer.OVER;

    @Replicated(to = OWNER)
    private Timer hasFooting = Timer.OVER;

    @Replicated(to = OWNER)
    private boolean hurt;

    @Replicated(to = OWNER)
    private Timer recovery = Timer.OVER;

    Runner() {
        add(new Collider(Shape.capsule(0.35f, 1.2f)))
                .setOffset(new Vec2(0, 0.6f))
                .setLayer(LAYER);
    }

    @Override
    protected void control(Moves input) {
        float run = hurt ? 0 : Maths.clamp(input.run(), -1, 1);
        speed = Maths.moveTowards(speed, SPEED * run, ACCELERATION * deltaTime());
        character.walk(speed);
        facesLeft = run == 0 ? facesLeft : run < 0;
        if (input.jump() && !holdsJump) {
            wantsJump = world().timer(GRACE_SECONDS);
        }
        holdsJump = input.jump();
        if (!hurt && !wantsJump.isOver(world()) && (character.isGrounded() || !hasFooting.isOver(world()))) {
            wantsJump = Timer.OVER;
            hasFooting = Timer.OVER;
            bounced = false;
            if (!character.jump(JUMP_SPEED)) {
                character.launch(Vec2.Y.times(JUMP_SPEED));
            }
            send(new Show(Puff.Kind.JUMP));
        }
    }

    @Override
    protected void tick() {
        if (character.isGrounded()) {
            hasFooting = world().timer(GRACE_SECONDS);
        }
        // Letting go early makes a lower jump.
        boolean cutShort = character.velocity().y() > 0 && !holdsJump && !bounced;
        character.setGravityScale(cutShort ? 2.2f * GRAVITY_SCALE : GRAVITY_SCALE);
        if (hurt && recovery.isOver(world())) {
            hurt = false;
            transform().teleport(checkpoint);
            character.launch(Vec2.ZERO);
        } else if (transform().xy().y() < WATER_LEVEL) {
            stumble(Puff.Kind.SPLASH);
        }
        animator.setBool(RunnerClips.RUNNING, Math.abs(speed) > 0.5f);
        animator.setBool(RunnerClips.GROUNDED, character.isGrounded());
        animator.setBool(RunnerClips.RISING, character.velocity().y() > 0);
        animator.setBool(RunnerClips.HURT, hurt);
    }

    @Override
    public void onTriggerEnter(Overlap overlap) {
        Actor met = overlap.other().actor();
        if (hurt || !met.isAlive()) {
            return;
        }
        if (met instanceof Persimmon fruit && !world().rules(Valley.class).finished) {
            persimmons++;
            fruit.despawn();
            send(new Show(Puff.Kind.PICK));
        } else if (met instanceof Beetle beetle) {
            meet(beetle);
        } else if (met instanceof Spring) {
            bounce(21, Puff.Kind.BOUNCE);
        } else if (met instanceof Lantern && met.transform().xy().x() > checkpoint.x()) {
            checkpoint = met.transform().xy();
            send(new Show(Puff.Kind.LIGHT));
        } else if (met instanceof Gate && hasAuthority()) {
            world().rules(Valley.class).finish();
        }
    }

    @Rpc(COSMETIC)
    void on(Show show) {
        world().spawn(Puff.class, transform()).kind = show.kind();
    }

    private void meet(Beetle beetle) {
        if (character.velocity().y() < 0
                && transform().xy().y() > beetle.transform().xy().y() - 0.2f) {
            beetle.stomp();
            bounce(11, Puff.Kind.STOMP);
        } else {
            bounce(8, Puff.Kind.JUMP);
            stumble(Puff.Kind.HURT);
        }
    }

    private void bounce(float upwards, Puff.Kind kind) {
        bounced = true;
        hasFooting = Timer.OVER;
        character.launch(Vec2.Y.times(upwards));
        send(new Show(kind));
    }

    private void stumble(Puff.Kind kind) {
        if (!hurt) {
            hurt = true;
            recovery = world().timer(0.7f);
            send(new Show(kind));
        }
    }
}
