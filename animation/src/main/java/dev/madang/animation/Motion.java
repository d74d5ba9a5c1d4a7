package dev.madang.animation;

import dev.madang.animation.internal.posing.BoneMatchCache;
import dev.madang.animation.internal.posing.BoneMatcher;
import dev.madang.animation.internal.posing.PackedQuaternions;
import dev.madang.animation.internal.posing.SkeletonLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The keyframes that draw one {@link Clip}, as glTF defines them. Most come from a model's file. It is for drawing
 * only, and is never state. Immutable; any thread.
 */
public final class Motion {
    /** What a track moves. */
    public enum Property {
        /** The bone's position in its parent's space. */
        TRANSLATION,
        /** The bone's rotation in its parent's space, as a quaternion. */
        ROTATION,
        /** The bone's scale along its own axes. */
        SCALE,
        /** The weight of each morph target of the bone's mesh. */
        MORPH_WEIGHTS
    }

    /** How a track goes from one key to the next. */
    public enum Interpolation {
        /** Holds each key until the next. */
        STEP,
        /** Goes at an even speed; a rotation goes the shorter way. */
        LINEAR,
        /** Follows a Hermite spline, whose tangents are per second. */
        CUBIC
    }

    /** The keys of one property of one bone. Before the first and after the last, it holds that key. Immutable. */
    public static final class Track {
        private final int bone;
        private final Property property;
        private final Interpolation interpolation;
        private final float[] times;
        private final float[] values;
        /** How many floats make one value. */
        private final int width;

        /**
         * Copies the arrays.
         *
         * @param times seconds, in order. Keys before 0 only lead up to the pose at 0, where a clip starts.
         * @param values for each key, x, y and z; or x, y, z and w for a rotation; or a weight for each morph target. A
         *     cubic key has three such: the tangent coming in, the value, and the tangent going out.
         * @throws IllegalArgumentException if there is no key, a number is not finite, a time falls, or the lengths do
         *     not agree
         */
        public Track(int bone, Property property, Interpolation interpolation, float[] times, float[] values) {
            this.bone = bone;
            this.property = property;
            this.interpolation = interpolation;
            this.times = times.clone();
            this.values = values.clone();
            if (bone < 0) {
                throw invalid("names no bone");
            }
            checkTimes();
            long entries = (long) times.length * (interpolation == Interpolation.CUBIC ? 3 : 1);
            width = switch (property) {
                case TRANSLATION, SCALE -> 3;
                case ROTATION -> 4;
                case MORPH_WEIGHTS -> (int) Math.max(1, values.length / entries);
            };
            checkValues(entries * width);
            if (property == Property.ROTATION && interpolation != Interpolation.CUBIC) {
                // Keys that were stored as bytes or shorts are only near length 1.
                for (int at = 0; at < values.length; at += 4) {
                    PackedQuaternions.normalize(this.values, at);
                }
            }
        }

        /** Returns the index of the bone that it moves, in the skeleton that the motion was made for. */
        public int bone() {
            return bone;
        }

        /** Returns what it moves of its bone. */
        public Property property() {
            return property;
        }

        /** Returns how it goes from each key to the next. */
        public Interpolation interpolation() {
            return interpolation;
        }

        private void checkTimes() {
            if (times.length == 0) {
                throw invalid("has no keys");
            }
            for (int key = 0; key < times.length; key++) {
                if (!Float.isFinite(times[key]) || (key > 0 && times[key] < times[key - 1])) {
                    throw invalid("has the time " + times[key] + " at key " + key + "; times are finite, and rise");
                }
            }
        }

        private void checkValues(long expected) {
            if (values.length != expected) {
                throw invalid("has " + values.length + " numbers, but its " + times.length + " " + interpolation
                        + " keys need " + expected);
            }
            for (float value : values) {
                if (!Float.isFinite(value)) {
                    throw invalid("has the value " + value);
                }
            }
        }

        private IllegalArgumentException invalid(String cause) {
            return new IllegalArgumentException("The " + property + " track of bone " + bone + " " + cause);
        }

        private void sample(float seconds, float[] out, int at) {
            int key = keyAt(seconds);
            boolean cubic = interpolation == Interpolation.CUBIC;
            if (interpolation == Interpolation.STEP || key == times.length - 1 || seconds <= times[key]) {
                System.arraycopy(values, (cubic ? 3 * key + 1 : key) * width, out, at, width);
            } else {
                float interval = times[key + 1] - times[key];
                float t = (seconds - times[key]) / interval;
                if (cubic) {
                    spline((3 * key + 1) * width, t, interval, out, at);
                } else {
                    line(key * width, t, out, at);
                }
            }
            if (cubic && property == Property.ROTATION) {
                PackedQuaternions.normalize(out, at);
            }
        }

        /** Returns the last key that is not after a time, or the first. */
        private int keyAt(float seconds) {
            int low = 0;
            for (int high = times.length - 1; low < high; ) {
                int middle = (low + high + 1) >>> 1;
                if (times[middle] <= seconds) {
                    low = middle;
                } else {
                    high = middle - 1;
                }
            }
            return low;
        }

        private void line(int from, float t, float[] out, int at) {
            if (property == Property.ROTATION) {
                PackedQuaternions.slerp(values, from, values, from + width, t, out, at);
                return;
            }
            for (int i = 0; i < width; i++) {
                out[at + i] = (1 - t) * values[from + i] + t * values[from + width + i];
            }
        }

        private void spline(int from, float t, float interval, float[] out, int at) {
            float arriving = t * t * (3 - 2 * t);
            float outTangent = interval * t * (1 - t) * (1 - t);
            float inTangent = interval * t * t * (t - 1);
            for (int i = 0; i < width; i++) {
                out[at + i] = (1 - arriving) * values[from + i]
                        + outTangent * values[from + width + i]
                        + inTangent * values[from + 2 * width + i]
                        + arriving * values[from + 3 * width + i];
            }
        }
    }

    private final String name;
    private final List<Track> tracks;
    private final float seconds;
    private final @Nullable BoneMatchCache bindings;

    /** Makes a motion whose tracks go by the indexes of bones alone, on whichever skeleton it is sampled for. */
    public Motion(String name, List<Track> tracks) {
        this(name, tracks, null);
    }

    /**
     * Makes a motion whose tracks give the indexes of a rig's bones. On another skeleton they move the bones with the
     * same names. Those that it lacks are left out with a warning, and lacking all is an error.
     */
    public Motion(String name, Skeleton rig, List<Track> tracks) {
        this(name, tracks, new BoneMatchCache(rig.layout));
        this.tracks.forEach(track -> placeOf(track, track.bone, rig.layout));
    }

    private Motion(String name, List<Track> tracks, @Nullable BoneMatchCache bindings) {
        this.name = name;
        this.tracks = List.copyOf(tracks);
        this.bindings = bindings;
        seconds = (float) this.tracks.stream()
                .mapToDouble(track -> track.times[track.times.length - 1])
                .reduce(0, Math::max);
    }

    /** Returns the name by which a {@linkplain Clip#motion clip} finds it. */
    public String name() {
        return name;
    }

    /** Returns the time of the last key, or 0 if that is earlier. */
    public float seconds() {
        return seconds;
    }

    /** Returns its tracks in the order given. Of two that move the same thing, the later wins. */
    public List<Track> tracks() {
        return tracks;
    }

    /** Writes what the tracks move into the floats of a pose, and leaves the others as they are. */
    void sample(SkeletonLayout skeleton, float time, float[] pose) {
        int[] bones = bindings == null ? null : bindings.to(skeleton, this);
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            int bone = bones == null ? track.bone : bones[i];
            if (bone != BoneMatcher.NO_BONE) {
                track.sample(time, pose, placeOf(track, bone, skeleton));
            }
        }
    }

    private int placeOf(Track track, int bone, SkeletonLayout skeleton) {
        if (bone >= skeleton.parents.length) {
            throw new IllegalArgumentException("The motion \"" + name + "\" moves bone " + bone
                    + ", but the skeleton has " + skeleton.parents.length + " bones");
        }
        if (track.property == Property.MORPH_WEIGHTS && track.width != skeleton.morphTargets(bone)) {
            throw new IllegalArgumentException("The motion \"" + name + "\" has " + track.width
                    + " morph weights for bone " + bone + ", which has " + skeleton.morphTargets(bone) + "; it is \""
                    + skeleton.nameOf(bone) + "\"");
        }
        int offset = switch (track.property) {
            case TRANSLATION -> SkeletonLayout.TRANSLATION;
            case ROTATION -> SkeletonLayout.ROTATION;
            case SCALE -> SkeletonLayout.SCALE;
            case MORPH_WEIGHTS -> SkeletonLayout.MORPH_WEIGHTS;
        };
        return skeleton.starts[bone] + offset;
    }

    @Override
    public String toString() {
        return name;
    }
}
