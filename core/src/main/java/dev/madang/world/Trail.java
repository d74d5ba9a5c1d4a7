package dev.madang.world;

import dev.madang.internal.actors.ActorList;
import dev.madang.internal.actors.Roster;
import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.engine.Subsystem;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.state.ServerOnly;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/**
 * Remembers where its actor has been for the last half second, so that {@link World#asSeenBy} can put it where a player
 * saw it. Add one to each actor that can be shot at. It is state, and stays on the server.
 */
@ServerOnly
public final class Trail extends Component {
    /** The furthest that a player's view is taken back, whatever the client claims. */
    public static final float SECONDS = 0.5f;

    private static final int STRIDE = 8;

    /** A ring of the world position, the world rotation and the count of teleports at the end of each tick. */
    private float[] poses = {};
    /** How many ticks have been noted. It is not the world's tick, which a rewind of this actor alone leaves behind. */
    private long noted;

    /** Creates a trail, which fills as its actor lives. */
    public Trail() {
        Subsystem.link(this, trail -> Subsystem.of(trail.world(), Trails.class, Trails::new));
    }

    private void note() {
        if (poses.length == 0) {
            poses = new float[STRIDE * (Math.round(SECONDS * world().tickRate()) + 2)];
        }
        Vec3 position = transform().worldPosition();
        Quat rotation = transform().worldRotation();
        float[] pose = {
            position.x(),
            position.y(),
            position.z(),
            rotation.x(),
            rotation.y(),
            rotation.z(),
            rotation.w(),
            entry.actor().teleports
        };
        System.arraycopy(pose, 0, poses, indexOf(noted++), STRIDE);
    }

    /** Moves the actor to where it was some ticks before the end of the last one. */
    private void goBack(float ticks) {
        float back = Math.min(ticks, (float) Math.min(noted, poses.length / STRIDE) - 1);
        if (back >= 0) {
            int newer = indexOf(noted - 1 - (long) back);
            int older = indexOf(noted - 1 - (long) Math.ceil(back));
            float t = poses[newer + 7] == poses[older + 7] ? back - (long) back : Math.signum(back - (long) back);
            Vec3 position = positionAt(newer).lerp(positionAt(older), t);
            Quat rotation = rotationAt(newer).lerp(rotationAt(older), t);
            Actor parent = transform().parent();
            if (parent != null) {
                position = parent.transform().toLocal(position);
                rotation = parent.transform().toLocal(rotation);
            }
            transform().setPose(position, rotation);
        }
    }

    /** Returns how many ticks behind its inputs a player sees this actor. */
    private float delayFor(Player player) {
        int tickRate = world().tickRate();
        float frequency = entry.actor().stateClass().networked().frequency();
        int extra = player.remote ? SnapshotRate.extraDelay(tickRate, frequency) : 0;
        return Math.min(player.viewDelay + extra, SECONDS * tickRate);
    }

    private int ancestors() {
        int count = 0;
        for (Actor above = transform().parent();
                above != null;
                above = above.transform().parent()) {
            count++;
        }
        return count;
    }

    private int indexOf(long tick) {
        return (int) (tick % (poses.length / STRIDE)) * STRIDE;
    }

    private Vec3 positionAt(int at) {
        return new Vec3(poses[at], poses[at + 1], poses[at + 2]);
    }

    private Quat rotationAt(int at) {
        return new Quat(poses[at + 3], poses[at + 4], poses[at + 5], poses[at + 6]);
    }

    /** The actors that have a trail. */
    static final class Trails implements Subsystem {
        private final World world;
        private final Roster actors = new Roster(3);

        Trails(Subsystem.Host host) {
            world = host.world();
        }

        @Override
        public void changed(Actor actor) {
            actors.set(actor.entry, true);
        }

        @Override
        public void removed(Actor actor) {
            actors.set(actor.entry, false);
        }

        @Override
        public void beforeInputs() {
            actors.tidy();
            if (world.hasAuthority()) {
                trails().forEach(Trail::note);
            }
        }

        <T> T asSeenBy(Player player, Supplier<T> query) {
            List<Runnable> returns = new ArrayList<>();
            try {
                List<Trail> parentsFirst = trails();
                parentsFirst.sort(Comparator.comparingInt(Trail::ancestors));
                for (Trail trail : parentsFirst) {
                    // A player predicts its own actors, and so sees them in the present.
                    if (trail.actor().entry.ownerId != player.id()) {
                        Transform transform = trail.transform();
                        Vec3 position = transform.position();
                        Quat rotation = transform.rotation();
                        returns.add(() -> transform.setPose(position, rotation));
                        trail.goBack(trail.delayFor(player) - 1);
                    }
                }
                return query.get();
            } finally {
                returns.forEach(Runnable::run);
            }
        }

        private List<Trail> trails() {
            List<Trail> trails = new ArrayList<>();
            ActorList list = actors.settled();
            for (int i = 0; i < list.size(); i++) {
                Trail trail = list.get(i).isAlive() ? list.get(i).actor.find(Trail.class) : null;
                if (trail != null && trail.isEnabled()) {
                    trails.add(trail);
                }
            }
            return trails;
        }
    }
}
