package dev.madang.navigation;

import static dev.madang.state.Audience.PREDICTOR;

import dev.madang.math.Vec2;
import dev.madang.navigation.internal.Polyline;
import dev.madang.state.Replicated;
import dev.madang.world.Component;
import java.util.Objects;

/**
 * A path as the points that an actor has yet to pass, in cells, which a {@link Pathfinder} fills in. Added to an actor it is state, so
 * it rolls back and is saved, and it reaches the clients that predict the actor. One that is on no actor serves to ask a
 * question, such as whether a door can be reached. It starts empty, and does not notice later edits to the grid.
 */
public final class Waypoints extends Component {
    /** X and Y in turn. The array is reused, so only those from {@link #next} to {@link #end} count. */
    @Replicated(to = PREDICTOR)
    private float[] coordinates = {};

    @Replicated(to = PREDICTOR)
    private int next;

    @Replicated(to = PREDICTOR)
    private int end;

    @Replicated(to = PREDICTOR)
    private boolean reachesGoal;

    @Replicated(to = PREDICTOR)
    private float cost;

    /** Creates an empty path. */
    public Waypoints() {}

    /** Returns how many points are still ahead. */
    public int size() {
        return end - next;
    }

    /** Tells whether no point is left. */
    public boolean isOver() {
        return next == end;
    }

    /**
     * Returns a point that is ahead, where 0 is the next.
     *
     * @throws IndexOutOfBoundsException unless the index is less than {@link #size}
     */
    public Vec2 point(int index) {
        int at = 2 * (next + Objects.checkIndex(index, size()));
        return new Vec2(coordinates[at], coordinates[at + 1]);
    }

    /** Tells whether the path ends in the goal's cell. If not, it ends as near to the goal as one can get. */
    public boolean reachesGoal() {
        return reachesGoal;
    }

    /** Returns what the whole path cost when it was found: its length in each cell, times that cell's cost. */
    public float cost() {
        return cost;
    }

    /**
     * Returns where one gets by going a distance along the path from a position, both in cells, and drops the points that
     * are passed. It stops exactly on the last point. A negative distance counts as 0.
     */
    public Vec2 advance(Vec2 position, float distance) {
        float x = position.x(), y = position.y();
        double left = distance > 0 ? distance : 0;
        for (; next < end; next++) {
            double dx = (double) coordinates[2 * next] - x, dy = (double) coordinates[2 * next + 1] - y;
            double gap = Math.sqrt(dx * dx + dy * dy);
            if (gap > left) {
                x = (float) (x + dx * left / gap);
                y = (float) (y + dy * left / gap);
                break;
            }
            left -= gap;
            x = coordinates[2 * next];
            y = coordinates[2 * next + 1];
        }
        return new Vec2(x, y);
    }

    /** Drops all points, and forgets the goal and the cost. */
    public void clear() {
        next = 0;
        end = 0;
        reachesGoal = false;
        cost = 0;
    }

    /** Takes a line's points but for its first, which is where the actor stands. */
    void set(Polyline line, boolean reachesGoal, double cost) {
        next = 0;
        end = line.size() - 1;
        if (coordinates.length < 2 * end) {
            coordinates = new float[4 * Integer.highestOneBit(end)];
        }
        for (int i = 0; i < end; i++) {
            coordinates[2 * i] = line.x(i + 1);
            coordinates[2 * i + 1] = line.y(i + 1);
        }
        this.reachesGoal = reachesGoal;
        this.cost = (float) cost;
    }
}
