package dev.madang.examples.duel;

import dev.madang.examples.duel.Controls.Button;
import dev.madang.math.Vec2;
import dev.madang.world.RandomStream;

/** Keeps its distance, mixes high with low, and punishes a miss. It reacts too late for a jab, and not always. */
final class FighterBot {
    private static final int REACTION_FRAMES = 7;

    private final RandomStream random;

    /** How it holds the stick for now, with +X towards the foe. */
    private Vec2 plan = Vec2.ZERO;

    private int planLeft;
    private boolean alert;
    private int rest;

    FighterBot(RandomStream random) {
        this.random = random;
    }

    Controls decide(Fighter self) {
        Fighter foe = self.world().all(Fighter.class).stream()
                .filter(other -> !other.equals(self))
                .findFirst()
                .orElse(self);
        float distance = Math.abs(foe.x() - self.x());
        if (--planLeft <= 0) {
            makePlan(distance);
        }
        Controls wish = choose(self, foe, distance);
        // Like a thumb, it lets go of a button before the next press.
        Button pressed = --rest > 0 ? Button.NONE : wish.pressed();
        rest = pressed == Button.NONE ? rest : 6;
        return new Controls(wish.stick().times(new Vec2(Math.signum(foe.x() - self.x()), 1)), pressed);
    }

    private void makePlan(float distance) {
        planLeft = 10 + random.nextInt(18);
        alert = random.chance(0.65f);
        float roll = random.nextFloat();
        if (roll < 0.12f && distance > 1.4f && distance < 2.6f) {
            plan = Vec2.ONE;
        } else if (roll < 0.55f || distance > 2.4f) {
            plan = Vec2.X;
        } else {
            plan = new Vec2(-1, roll < 0.85f ? 0 : -1);
        }
    }

    private Controls choose(Fighter self, Fighter foe, float distance) {
        Move threat = foe.move;
        if (self.isAirborne()) {
            return press(self.velocity.y() < -1 && distance < 1.5f ? Button.KICK : Button.NONE, false);
        }
        if (self.move == Move.JAB && foe.isFlinching()) {
            return press(Button.KICK, foe.crouching);
        }
        if (alert && foe.isAirborne() && foe.stun == 0 && foe.velocity.y() < 2 && distance < 1.3f) {
            return press(Button.PUNCH, true);
        }
        if (alert && threat != null && foe.frame > REACTION_FRAMES && distance < 1.8f) {
            if (foe.frame <= threat.startup + threat.active) {
                return new Controls(new Vec2(-1, threat.guard == Move.Guard.LOW ? -1 : 0), Button.NONE);
            }
            if (distance < 1.45f) {
                return press(distance < 1.15f && !foe.crouching ? Button.PUNCH : Button.KICK, false);
            }
        }
        if (distance < 1.45f && self.move == null && random.chance(0.06f)) {
            if (distance < 1.3f && random.chance(foe.crouching ? 0.7f : 0.15f)) {
                return press(Button.CHOP, false);
            }
            return distance < 1.2f && random.chance(0.6f)
                    ? press(Button.PUNCH, false)
                    : press(Button.KICK, random.chance(0.5f));
        }
        return new Controls(plan, Button.NONE);
    }

    private static Controls press(Button button, boolean low) {
        return new Controls(new Vec2(0, low ? -1 : 0), button);
    }
}
