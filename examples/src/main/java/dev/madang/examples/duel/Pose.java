package dev.madang.examples.duel;

import dev.madang.math.Maths;
import dev.madang.math.Vec2;

/** Where a figure's joints are, in metres forwards and up from its feet. Knees and elbows follow from these. */
record Pose(Vec2 hip, Vec2 neck, Vec2 leadHand, Vec2 rearHand, Vec2 leadFoot, Vec2 rearFoot) {
    private static final Pose STAND = cm(-3, 82, 4, 138, 42, 130, 24, 116, 28, 7, -30, 7);
    private static final Pose CROUCH = cm(-12, 36, 8, 86, 44, 78, 28, 66, 30, 7, -28, 7);
    private static final Pose JUMP = cm(-4, 80, 8, 134, 42, 130, -26, 116, 22, 36, -22, 28);
    private static final Pose HIGH_BLOCK = cm(-8, 80, -12, 135, 22, 162, 24, 140, 26, 7, -36, 7);
    private static final Pose LOW_BLOCK = cm(-14, 35, -4, 86, 30, 102, 32, 76, 30, 7, -30, 7);
    private static final Pose FLINCH = cm(0, 80, -32, 128, 16, 112, -58, 92, 34, 14, -30, 7);
    private static final Pose LOW_FLINCH = cm(-8, 34, -38, 80, 8, 70, -60, 44, 34, 7, -24, 7);
    private static final Pose DOWN = cm(0, 17, -56, 19, -14, 32, -104, 10, 62, 8, 80, 8);
    private static final Pose CHEER = cm(0, 88, 0, 144, 28, 202, -22, 104, 20, 7, -22, 7);

    static Pose of(Fighter fighter, float time) {
        Bout bout = fighter.world().rules(Bout.class);
        Pose rest = fighter.isAirborne() ? JUMP : fighter.crouching ? CROUCH : STAND;
        if (fighter.health == 0) {
            return bout.hitStop > 0 ? FLINCH : fighter.isAirborne() ? FLINCH.lerp(DOWN, 0.6f) : DOWN;
        } else if (fighter.isFlinching()) {
            return rest.lerp(fighter.crouching ? LOW_FLINCH : FLINCH, Math.min(1, fighter.stun / 8f));
        } else if (fighter.move != null) {
            return attack(rest, fighter.move, fighter.frame);
        } else if (fighter.guarding
                && (fighter.stun > 0 || bout.fighters().stream().anyMatch(f -> f.move != null))) {
            return fighter.crouching ? LOW_BLOCK : HIGH_BLOCK;
        } else if (fighter.isAirborne()) {
            return JUMP;
        } else if (bout.phase.compareTo(Bout.Phase.FIGHT) > 0 && fighter.equals(bout.leader())) {
            return CHEER;
        }
        return rest.stepping(fighter.velocity.x() == 0 ? 0 : 0.15f, 400 * fighter.x() * fighter.facing, time);
    }

    /** It winds up during the startup, is at full stretch while the move is active, and then draws back. */
    private static Pose attack(Pose rest, Move move, int frame) {
        Pose strike = switch (move) {
            case JAB -> cm(6, 82, 22, 137, 84, 140, 30, 118, 36, 7, -32, 7);
            case KICK -> cm(24, 92, -10, 137, 22, 130, -46, 108, 112, 110, 2, 7);
            case CHOP -> cm(16, 70, 46, 117, 98, 104, 88, 98, 54, 7, -40, 7);
            case SWEEP -> cm(28, 32, -4, 78, 30, 74, -36, 12, 114, 12, 40, 7);
            case UPPERCUT -> cm(14, 92, 18, 147, 62, 200, 0, 108, 32, 7, -18, 16);
            case FLYING_KICK -> cm(4, 68, -20, 119, 18, 122, -62, 112, 78, 20, -8, 36);
        };
        Pose windUp = switch (move) {
            case JAB, SWEEP, FLYING_KICK -> rest.lerp(strike, 0.2f);
            case KICK -> cm(4, 88, -8, 142, 28, 134, -24, 116, 30, 58, -8, 7);
            case CHOP -> cm(-6, 86, -18, 140, -16, 198, -30, 194, 32, 16, -28, 7);
            case UPPERCUT -> CROUCH;
        };
        if (frame <= move.startup) {
            return rest.lerp(windUp, Math.min(1, 2f * frame / move.startup));
        }
        return rest.lerp(strike, Math.min(1, 1.4f * (move.frames() - frame) / move.recovery));
    }

    private Pose stepping(float stride, float degrees, float time) {
        Vec2 bob = Vec2.Y.times(0.022f * Maths.sin(400 * time));
        Vec2 step = Vec2.fromAngle(-degrees).times(stride);
        Vec2 lead = leadFoot.plus(new Vec2(step.x(), Math.max(0, step.y())));
        Vec2 rear = rearFoot.minus(new Vec2(step.x(), Math.min(0, step.y())));
        return new Pose(hip.plus(bob), neck.plus(bob), leadHand.plus(bob), rearHand.minus(bob), lead, rear);
    }

    Pose lerp(Pose to, float t) {
        return new Pose(
                hip.lerp(to.hip, t),
                neck.lerp(to.neck, t),
                leadHand.lerp(to.leadHand, t),
                rearHand.lerp(to.rearHand, t),
                leadFoot.lerp(to.leadFoot, t),
                rearFoot.lerp(to.rearFoot, t));
    }

    /** Takes the X and Y of each joint in turn, in centimetres. */
    private static Pose cm(int... xy) {
        return new Pose(at(xy, 0), at(xy, 1), at(xy, 2), at(xy, 3), at(xy, 4), at(xy, 5));
    }

    private static Vec2 at(int[] xy, int joint) {
        return new Vec2(xy[2 * joint], xy[2 * joint + 1]).times(0.01f);
    }
}
