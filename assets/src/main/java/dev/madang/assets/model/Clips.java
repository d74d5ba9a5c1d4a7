package dev.madang.assets.model;

import dev.madang.animation.Clip;
import dev.madang.animation.Motion;
import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.assets.internal.gltf.Gltf;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Makes clips from the animations of a glTF file. Each has the length that it has in the file, and is drawn by the
 * file's keyframes on any model with the same bone names. Each peer reads its own copy, and a client with other lengths
 * is refused. It reads no mesh and needs no image. Any thread, on servers and clients.
 *
 * <pre>{@code
 * private static final Clips CLIPS =
 *         Clips.read("hero", Assets.beside(HeroClips.class).file("tiger.glb"));
 * }</pre>
 */
public final class Clips {
    private static final AssetReader<List<Motion>> READER = Gltf::readMotions;
    /** The length of an animation that is one pose, and so has none. */
    private static final float POSE_SECONDS = 1;

    private static final float SHORTEST_SECONDS = 0.001f;

    private final String name;
    private final Asset<List<Motion>> asset;
    /**
     * As they were at the start. A reload changes the keyframes that are drawn, and never a length, since each tick
     * reads that, and a rewind or a peer would not agree on when it changed.
     */
    private final List<Motion> first;

    private final AtomicReference<List<Motion>> lastSeen;

    private Clips(String name, AssetFile file) {
        this.name = name;
        asset = file.load(READER);
        first = asset.get();
        lastSeen = new AtomicReference<>(first);
    }

    /**
     * Reads a file now. Keep the result in a {@code static final} field, and the window reloads its keyframes.
     *
     * @param name goes before each clip's name, as in {@code hero.Run}; saves refer to that
     * @throws dev.madang.assets.AssetError if it cannot be read
     */
    public static Clips read(String name, AssetFile file) {
        return new Clips(name, file);
    }

    /** Returns an animation as a clip that holds its last frame. It lists the known ones if there is none. */
    public Clip once(String animation) {
        Motion motion = require(animation);
        return Clip.once(name + "." + animation, secondsOf(motion)).drawnBy(() -> latest(motion));
    }

    /** Returns an animation as a clip that goes round and round. It lists the known ones if there is none. */
    public Clip looping(String animation) {
        Motion motion = require(animation);
        return Clip.looping(name + "." + animation, secondsOf(motion)).drawnBy(() -> latest(motion));
    }

    /** Returns the file that the animations are read from. */
    public AssetFile file() {
        return asset.file();
    }

    private Motion require(String animation) {
        Motion motion = find(first, animation);
        if (motion == null) {
            throw file().error("it has no animation named \"" + animation + "\"; there are " + first);
        }
        return motion;
    }

    @SuppressWarnings("ReferenceEquality") // A reload makes a new list.
    private Motion latest(Motion motion) {
        List<Motion> motions = asset.get();
        if (lastSeen.getAndSet(motions) != motions) {
            warnOfNewLengths(motions);
        }
        Motion reloaded = find(motions, motion.name());
        return reloaded != null ? reloaded : motion;
    }

    private void warnOfNewLengths(List<Motion> motions) {
        for (Motion old : first) {
            Motion now = find(motions, old.name());
            if (now != null && secondsOf(now) != secondsOf(old)) {
                String problem = "\"" + old.name() + "\" now lasts " + secondsOf(now) + " seconds, but is played in "
                        + secondsOf(old) + " until the game restarts";
                System.getLogger("dev.madang.assets")
                        .log(
                                System.Logger.Level.WARNING,
                                "{0}",
                                file().error(problem).line());
            }
        }
    }

    private static @Nullable Motion find(List<Motion> motions, String name) {
        for (int i = 0; i < motions.size(); i++) {
            if (motions.get(i).name().equals(name)) {
                return motions.get(i);
            }
        }
        return null;
    }

    private static float secondsOf(Motion motion) {
        return motion.seconds() < SHORTEST_SECONDS ? POSE_SECONDS : motion.seconds();
    }
}
