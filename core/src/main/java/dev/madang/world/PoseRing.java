package dev.madang.world;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;

/** Reads and writes a {@link Trail}'s world poses. A time is a number of ticks before the end of the last one noted. */
final class PoseRing {
    /** The position, the rotation and the count of teleports. */
    private static final int STRIDE = 8;

    private static final int TELEPORTS = 7;

    /** An acceleration that changes by less than this share from one tick to the next is a force, and not a step in speed. */
    private static final float STEADY = 0.2f;

    private final Trail trail;

    PoseRing(Trail trail) {
        this.trail = trail;
    }

    /** Notes the actor's pose as that of the next tick, at an offset from where it is. */
    void note(Vec3 offset) {
        if (trail.poses.length == 0) {
            trail.poses = new float[STRIDE * trail.length()];
        }
        Vec3 position = trail.subject().actor.transform().worldPosition().plus(offset);
        Quat rotation = trail.subject().actor.transform().worldRotation();
        float[] pose = {
            position.x(),
            position.y(),
            position.z(),
            rotation.x(),
            rotation.y(),
            rotation.z(),
            rotation.w(),
            trail.subject().teleports
        };
        System.arraycopy(pose, 0, trail.poses, indexOf(-1), STRIDE);
    }

    /** Returns the furthest time that it holds, which is -1 before the first tick. */
    int oldest() {
        return (int) Math.min(trail.noted, trail.poses.length / STRIDE) - 1;
    }

    Vec3 position(float back) {
        return position((int) back).lerp(position((int) Math.ceil(back)), shareOfOlder(back));
    }

    Quat rotation(float back) {
        return rotation((int) back).lerp(rotation((int) Math.ceil(back)), shareOfOlder(back));
    }

    /**
     * Returns where a client drew the actor, having let physics carry it on from a snapshot that was some ticks older. The
     * client eases each wrong guess away, so those of the ticks before still count.
     *
     * @param kept how much of a wrong guess is still drawn a tick later
     */
    Vec3 extrapolated(float back, float ticksAhead, float kept) {
        int snapshot = Math.round(back + ticksAhead);
        float ahead = snapshot - back;
        if (ahead <= 0 || !isSmooth((int) back, snapshot + 3)) {
            return position(back);
        }
        Vec3 drawn = guess(snapshot, ahead);
        float weight = kept;
        for (; isSmooth(snapshot, snapshot + 4); snapshot++, weight *= kept) {
            drawn = drawn.plus(
                    guess(snapshot + 1, ahead).minus(guess(snapshot, ahead - 1)).times(weight));
        }
        return drawn;
    }

    /** The floor is wherever the actor really stopped falling. */
    private Vec3 guess(int snapshot, float ticks) {
        Vec3 velocity = stepAt(snapshot);
        Vec3 acceleration = velocity.minus(stepAt(snapshot + 1));
        Vec3 earlier = stepAt(snapshot + 1).minus(stepAt(snapshot + 2));
        boolean steady = acceleration.distanceTo(earlier) < STEADY * acceleration.length();
        Vec3 guess = position(snapshot)
                .plus(velocity.times(ticks))
                .plus(steady ? acceleration.times(ticks * (ticks + 1) / 2) : Vec3.ZERO);
        float lowest = position(snapshot).y();
        for (int back = Math.max(0, snapshot - Math.round(ticks)); back < snapshot; back++) {
            lowest = Math.min(lowest, position(back).y());
        }
        boolean falls = steady && acceleration.y() < 0;
        return falls ? new Vec3(guess.x(), Math.max(lowest, guess.y()), guess.z()) : guess;
    }

    private Vec3 stepAt(int back) {
        return position(back).minus(position(back + 1));
    }

    /** Tells whether it holds two times, with no teleport between them. */
    private boolean isSmooth(int newer, int older) {
        return older <= oldest() && trail.poses[indexOf(newer) + TELEPORTS] == trail.poses[indexOf(older) + TELEPORTS];
    }

    private float shareOfOlder(float back) {
        float share = back - (int) back;
        return isSmooth((int) back, (int) Math.ceil(back)) ? share : Math.signum(share);
    }

    private Vec3 position(int back) {
        int at = indexOf(back);
        return new Vec3(trail.poses[at], trail.poses[at + 1], trail.poses[at + 2]);
    }

    private Quat rotation(int back) {
        int at = indexOf(back);
        return new Quat(trail.poses[at + 3], trail.poses[at + 4], trail.poses[at + 5], trail.poses[at + 6]);
    }

    private int indexOf(int back) {
        return (int) ((trail.noted - 1 - back) % (trail.poses.length / STRIDE)) * STRIDE;
    }
}
