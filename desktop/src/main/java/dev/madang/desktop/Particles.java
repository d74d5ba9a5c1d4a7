package dev.madang.desktop;

import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import java.util.ArrayDeque;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Sparks, dust or smoke of one kind. They are only looked at, and are not state. Lengths are the units of the canvas
 * that draws them. Main thread only.
 */
public final class Particles {
    /** Past this many, the oldest make room. */
    public static final int MAX_COUNT = 10_000;

    private static final class Particle {
        Vec2 position;
        Vec2 velocity;
        final float life;
        float age;

        Particle(Vec2 position, Vec2 velocity, float life) {
            this.position = position;
            this.velocity = velocity;
            this.life = life;
        }
    }

    private final ArrayDeque<Particle> alive = new ArrayDeque<>();
    // Seeded, so that a screenshot is the same each time.
    private final SplittableRandom random = new SplittableRandom(1);
    private @Nullable Sprite sprite;
    private Color firstColor = Colors.WHITE;
    private Color lastColor = Colors.WHITE.withAlpha(0);
    private float firstSize = 0.1f;
    private float lastSize = 0.1f;
    private float shortestLife = 0.3f;
    private float longestLife = 0.6f;
    private float leastSpeed = 1;
    private float mostSpeed = 2;
    private float direction = 90;
    private float spread = 360;
    private Vec2 gravity = Vec2.ZERO;
    private float drag;

    /** Makes white discs that fly every way and fade. */
    public Particles() {}

    /** Draws each as a sprite, and not as a disc. */
    public Particles setSprite(Sprite sprite) {
        this.sprite = sprite;
        return this;
    }

    /** Sets the colour at birth and at death. */
    public Particles setColor(Color first, Color last) {
        firstColor = first;
        lastColor = last;
        return this;
    }

    /** Sets the width at birth and at death; at first both are 0.1. */
    public Particles setSize(float first, float last) {
        firstSize = first;
        lastSize = last;
        return this;
    }

    /** Sets the range of seconds that one lives; at first 0.3 to 0.6. */
    public Particles setLife(float shortest, float longest) {
        shortestLife = shortest;
        longestLife = longest;
        return this;
    }

    /** Sets the range of speeds at birth, in units a second; at first 1 to 2. */
    public Particles setSpeed(float least, float most) {
        leastSpeed = least;
        mostSpeed = most;
        return this;
    }

    /** Sets the fan that they leave in: its middle, in degrees from +X, and its whole width. */
    public Particles setDirection(float degrees, float spreadDegrees) {
        direction = degrees;
        spread = spreadDegrees;
        return this;
    }

    /** Sets the acceleration, in units a second squared. */
    public Particles setGravity(Vec2 gravity) {
        this.gravity = gravity;
        return this;
    }

    /** Sets how fast they slow down: by a factor of e in {@code 1 / perSecond} seconds. */
    public Particles setDrag(float perSecond) {
        drag = perSecond;
        return this;
    }

    /** Starts some at a place, each with a direction, a speed and a life drawn from the ranges that are set now. */
    public void emit(Vec2 place, int count) {
        for (int i = 0; i < Math.min(count, MAX_COUNT); i++) {
            if (alive.size() == MAX_COUNT) {
                alive.removeFirst();
            }
            Vec2 way = Vec2.fromAngle(direction + between(-spread / 2, spread / 2));
            alive.add(
                    new Particle(place, way.times(between(leastSpeed, mostSpeed)), between(shortestLife, longestLife)));
        }
    }

    /** Returns how many are alive. */
    public int count() {
        return alive.size();
    }

    /** Moves them on by some seconds, and draws them. Call it once a frame. */
    public void update(Canvas canvas, float seconds) {
        float kept = (float) Math.exp(-drag * seconds);
        for (Particle particle : alive) {
            particle.age += seconds;
            particle.velocity = particle.velocity.plus(gravity.times(seconds)).times(kept);
            particle.position = particle.position.plus(particle.velocity.times(seconds));
        }
        alive.removeIf(particle -> !(particle.age < particle.life));
        for (Particle particle : alive) {
            float progress = particle.age / particle.life;
            Color color = firstColor.lerp(lastColor, progress);
            float size = Maths.lerp(firstSize, lastSize, progress);
            Vec2 at = particle.position;
            if (sprite == null) {
                canvas.fillCircle(color, at.x(), at.y(), size / 2);
            } else {
                canvas.sprite(color, sprite, at.x(), at.y(), size, size * sprite.height() / sprite.width());
            }
        }
    }

    private float between(float least, float most) {
        return Maths.lerp(least, most, random.nextFloat());
    }
}
