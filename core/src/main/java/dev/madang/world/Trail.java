package dev.madang.world;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.engine.Subsystem;
import dev.madang.state.ServerOnly;
import dev.madang.state.StateList;
import dev.madang.state.StateMap;
import org.jspecify.annotations.Nullable;

/**
 * Remembers how its actor has looked for the last half second, so that {@link World#asSeenBy} can show it as a player saw it.
 * That covers its transform, its colliders and its animation, and those of its children. Add one to each actor that can be
 * shot at. It is state, and stays on the server.
 */
@ServerOnly
public final class Trail extends Component {
    /** The furthest that a player's view is taken back, whatever the client claims. */
    public static final float SECONDS = 0.5f;

    /** A ring of the actor's world poses at the end of each tick, as {@link PoseRing} packs it. */
    float[] poses = {};

    /** How many ticks have been noted. It is not the world's tick, which a rewind of this actor alone leaves behind. */
    long noted;

    /** The rest of what goes back, as it was when last noted. */
    final StateMap<PastLooks.Part, PastLooks.Look> looks = new StateMap<>();

    /** The looks that have been replaced, oldest first. */
    final StateList<PastLooks.Former> formerLooks = new StateList<>();

    /** On a client, which keeps a trail of its own picture outside the state, the actor that it is of. */
    transient @Nullable ActorEntry watched;

    /** Creates a trail, which fills as its actor lives. */
    public Trail() {
        Subsystem.link(this, trail -> Subsystem.of(trail.world(), Trails.class, Trails::new));
    }

    ActorEntry subject() {
        return watched != null ? watched : entry.actor();
    }

    /** Returns how many ticks are kept. */
    int length() {
        return Math.round(SECONDS * subject().actor.world().tickRate()) + 2;
    }
}
