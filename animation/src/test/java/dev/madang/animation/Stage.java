package dev.madang.animation;

import dev.madang.animation.Motion.Interpolation;
import dev.madang.animation.Motion.Property;
import dev.madang.animation.Motion.Track;
import dev.madang.animation.Skeleton.Bone;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.state.Name;
import dev.madang.state.StateList;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import java.util.Arrays;
import java.util.List;

/** An empty world, and what the tests put in it. */
final class Stage extends GameRules<Player> {
    /** Notes each event that it hears as "name@tick". It ticks, so that a test may keep a reference to it. */
    static final class Puppet extends Actor implements ClipListener {
        final StateList<String> heard = new StateList<>();

        @Override
        protected void tick() {}

        @Override
        public void onClipEvent(Name event, Clip clip) {
            heard.add(event + "@" + world().tick());
        }
    }

    static Bone bone(String name, int parent) {
        return new Bone(name, parent, Vec3.ZERO, Quat.IDENTITY, Vec3.ONE, List.of());
    }

    /** Returns a motion of one second, in which some bones slide along X. */
    static Motion slide(float from, float to, int... bones) {
        return new Motion(
                "slide",
                Arrays.stream(bones)
                        .mapToObj(bone -> new Track(
                                bone, Property.TRANSLATION, Interpolation.LINEAR, new float[] {0, 1}, new float[] {
                                    from, 0, 0, to, 0, 0
                                }))
                        .toList());
    }
}
