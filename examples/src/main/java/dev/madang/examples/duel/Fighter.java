package dev.madang.examples.duel;

import static dev.madang.state.Route.COSMETIC;

import dev.madang.examples.duel.Controls.Button;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import org.jspecify.annotations.Nullable;

/** One of the two. The {@link Bout} advances both before it looks for hits, so that neither goes first. */
final class Fighter extends Pawn<Controls> {
    static final int FULL_HEALTH = 100;
    static final float WALL = 3.9f;
    private static final float GRAVITY = 30;
    private static final float FRICTION = 18;
    private static final int BUFFER_FRAMES = 6;

    record Show(Spark.Kind kind, Vec2 offset) {}

    /** Where it starts: -1 on the left, and 1 on the right. */
    @Replicated
    int side;

    @Replicated
    int facing = 1;

    @Replicated
    int health = FULL_HEALTH;

    @Replicated
    int wins;

    @Replicated
    Vec2 velocity = Vec2.ZERO;

    @Replicated
    boolean crouching;

    /** While it is stunned, this tells block-stun from hit-stun. */
    @Replicated
    boolean guarding;

    @Replicated
    int stun;

    @Replicated
    @Nullable
    Move move;

    /** Of the move, from 1. */
    @Replicated
    int frame;

    @Replicated
    boolean connected;

    @Replicated
    Vec2 stick = Vec2.ZERO;

    /** A press waits a few frames for the fighter to be free, and through any hit-stop. */
    @Replicated
    Button buffered = Button.NONE;

    @Replicated
    int bufferLeft;

    @Override
    protected void control(Controls input) {
        stick = input.stick();
        if (input.pressed() != Button.NONE) {
            buffered = input.pressed();
            bufferLeft = BUFFER_FRAMES;
        }
    }

    /** Runs after the bout's, and without input too, so a fighter whose player has gone quiet stops. */
    @Override
    protected void tick() {
        stick = Vec2.ZERO;
    }

    void takeCorner() {
        transform().teleport(new Vec2(1.5f * side, 0));
        facing = -side;
        health = FULL_HEALTH;
        velocity = Vec2.ZERO;
        move = null;
        stun = 0;
    }

    /** Plays one frame. Between rounds it takes no orders, but still falls and finishes its move. */
    void advance(float foeX, boolean takesOrders) {
        if (move != null && ++frame > move.frames()) {
            move = null;
        }
        if (!takesOrders) {
            stick = Vec2.ZERO;
            bufferLeft = 0;
        }
        if (stun > 0) {
            stun--;
            crouching = guarding ? stick.y() < -0.5f : crouching;
        } else if (health > 0) {
            obey(foeX);
        }
        bufferLeft = Math.max(0, bufferLeft - 1);
        travel();
    }

    private void obey(float foeX) {
        if (move == null && !isAirborne()) {
            facing = foeX == x() ? facing : foeX > x() ? 1 : -1;
            float way = Math.abs(stick.x()) > 0.35f ? Math.signum(stick.x()) : 0;
            crouching = stick.y() < -0.5f;
            guarding = way == -facing;
            velocity = new Vec2(crouching ? 0 : way * (guarding ? 1.9f : 2.6f), 0);
            if (stick.y() > 0.5f) {
                velocity = new Vec2(3 * way, 9.6f);
                guarding = false;
                send(new Show(Spark.Kind.JUMP, Vec2.ZERO));
            }
        }
        boolean cancelsJab = move == Move.JAB && connected && buffered != Button.PUNCH;
        if (bufferLeft > 0 && (move == null || cancelsJab)) {
            move = chosenMove();
            frame = 1;
            bufferLeft = 0;
            connected = false;
            guarding = false;
            crouching = move == Move.SWEEP;
            send(new Show(Spark.Kind.SWING, Vec2.ZERO));
        }
    }

    private Move chosenMove() {
        if (isAirborne()) {
            return Move.FLYING_KICK;
        }
        boolean low = stick.y() < -0.5f;
        return switch (buffered) {
            case KICK -> low ? Move.SWEEP : Move.KICK;
            case CHOP -> Move.CHOP;
            default -> low ? Move.UPPERCUT : Move.JAB;
        };
    }

    private void travel() {
        Vec2 next = transform().xy().plus(velocity.times(deltaTime()));
        transform().setPosition(new Vec2(Maths.clamp(next.x(), -WALL, WALL), Math.max(0, next.y())));
        if (next.y() > 0) {
            velocity = velocity.minus(Vec2.Y.times(GRAVITY * deltaTime()));
        } else {
            velocity = new Vec2(Maths.moveTowards(velocity.x(), 0, FRICTION * deltaTime()), 0);
            move = move == Move.FLYING_KICK ? null : move;
        }
    }

    /** Returns null outside a move's active frames, and once it has connected. */
    @Nullable
    Box hitbox() {
        return move != null && !connected && frame > move.startup && frame <= move.startup + move.active
                ? move.hitbox.on(this)
                : null;
    }

    /** A crouch ducks a jab, and a jump clears a sweep. */
    Box hurtbox() {
        float height = crouching ? 1.2f : 1.8f;
        return new Box(0, height / 2, 0.64f, height).on(this);
    }

    boolean isAirborne() {
        return transform().xy().y() > 0 || velocity.y() > 0;
    }

    boolean isFlinching() {
        return stun > 0 && !guarding;
    }

    float x() {
        return transform().xy().x();
    }

    String name() {
        Player player = player();
        return player == null ? "" : player.name();
    }

    @Rpc(COSMETIC)
    void on(Show show) {
        Spark spark = world().spawn(Spark.class);
        spark.kind = show.kind();
        spark.transform().setPosition(transform().xy().plus(show.offset()));
    }
}
