package dev.madang.physics.internal.dynamics;

/**
 * Carries a contact's impulses from one step to the next, in the state of its first body. The solver starts from them,
 * which is what lets a stack stand. Each contact is a header, and then a feature id and an impulse for each point.
 */
public final class WarmStart {
    public static final int[] NONE = {};
    private static final int OTHER_ID = 0;
    /** Both colliders' keys, and the number of points. */
    private static final int KEYS = 2;
    /** A vector in world space, since the tangents may be chosen differently next time. */
    private static final int FRICTION = 3;

    private static final int TWIST = 6;
    private static final int POINTS = 7;
    private static final int COUNT_MASK = 7;

    private WarmStart() {}

    static void load(Contact c, int[] words) {
        int at = find(c, words);
        if (at < 0) {
            return;
        }

        int oldCount = words[at + KEYS] & COUNT_MASK;
        int claimed = 0;
        int unmatched = 0;
        for (int i = 0; i < c.count; i++) {
            int old = pointOf(words, at, c.points[i].feature, claimed);
            if (old >= 0) {
                claimed |= 1 << old;
                c.points[i].impulse = impulseOf(words, at, old);
            } else if (c.points[i].gap < ContactSolver.TOUCHING) {
                unmatched |= 1 << i;
            }
        }
        // Where edges line up, as in a stack of equal boxes, points change their ids and go on bearing the same load.
        float spare = 0;
        for (int old = 0; old < oldCount; old++) {
            spare += (claimed >> old & 1) == 0 ? impulseOf(words, at, old) : 0;
        }
        for (int i = 0; i < c.count; i++) {
            if ((unmatched >> i & 1) != 0) {
                c.points[i].impulse = spare / (float) Integer.bitCount(unmatched);
            }
        }
        if (c.friction > 0) {
            loadTangent(words, at, c.slideU);
            loadTangent(words, at, c.slideV);
            c.twist.impulse = Float.intBitsToFloat(words[at + TWIST]);
        }
    }

    /** Packs those of some contacts that touch, over the old words if there are as many. */
    static int[] store(Contact[] contacts, int from, int to, int[] old) {
        int length = 0;
        for (int i = from; i < to; i++) {
            length += contacts[i].touching == 0 ? 0 : POINTS + 2 * contacts[i].count;
        }
        int[] words = length == old.length ? old : length == 0 ? WarmStart.NONE : new int[length];
        for (int i = from, at = 0; i < to; i++) {
            if (contacts[i].touching != 0) {
                store(contacts[i], words, at);
                at += POINTS + 2 * contacts[i].count;
            }
        }
        return words;
    }

    private static void store(Contact c, int[] words, int at) {
        words[at + OTHER_ID] = (int) c.b.node.id;
        words[at + OTHER_ID + 1] = (int) (c.b.node.id >>> 32);
        words[at + KEYS] = keysOf(c) | c.count;
        ConstraintRow u = c.slideU;
        ConstraintRow v = c.slideV;
        words[at + FRICTION] = bits(u.linearX * u.impulse + v.linearX * v.impulse);
        words[at + FRICTION + 1] = bits(u.linearY * u.impulse + v.linearY * v.impulse);
        words[at + FRICTION + 2] = bits(u.linearZ * u.impulse + v.linearZ * v.impulse);
        words[at + TWIST] = bits(c.twist.impulse);
        for (int i = 0; i < c.count; i++) {
            words[at + POINTS + 2 * i] = c.points[i].feature;
            words[at + POINTS + 2 * i + 1] = bits(c.points[i].impulse);
        }
    }

    /** A mesh can touch in several patches, which only their features tell apart. */
    private static int find(Contact c, int[] words) {
        long id = c.b.node.id;
        for (int at = 0; at < words.length; at += POINTS + 2 * (words[at + KEYS] & COUNT_MASK)) {
            if (words[at + OTHER_ID] == (int) id
                    && words[at + OTHER_ID + 1] == (int) (id >>> 32)
                    && (words[at + KEYS] & ~COUNT_MASK) == keysOf(c)
                    && (!c.b.mesh || sharesAFeature(c, words, at))) {
                return at;
            }
        }
        return -1;
    }

    private static boolean sharesAFeature(Contact c, int[] words, int at) {
        for (int i = 0; i < c.count; i++) {
            if (pointOf(words, at, c.points[i].feature, 0) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static int pointOf(int[] words, int at, int feature, int claimed) {
        for (int i = 0; i < (words[at + KEYS] & COUNT_MASK); i++) {
            if (words[at + POINTS + 2 * i] == feature && (claimed >> i & 1) == 0) {
                return i;
            }
        }
        return -1;
    }

    private static void loadTangent(int[] words, int at, ConstraintRow row) {
        row.impulse += row.linearX * Float.intBitsToFloat(words[at + FRICTION]);
        row.impulse += row.linearY * Float.intBitsToFloat(words[at + FRICTION + 1]);
        row.impulse += row.linearZ * Float.intBitsToFloat(words[at + FRICTION + 2]);
    }

    private static float impulseOf(int[] words, int at, int point) {
        return Float.intBitsToFloat(words[at + POINTS + 2 * point + 1]);
    }

    /** Keys too large to fit can be mistaken for others, which costs no more than a poor first guess. */
    private static int keysOf(Contact c) {
        return (c.a.key << 14 ^ c.b.key) << 3;
    }

    private static int bits(float value) {
        return Float.floatToIntBits(value);
    }
}
