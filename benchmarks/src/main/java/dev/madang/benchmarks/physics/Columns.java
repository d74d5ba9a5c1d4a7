package dev.madang.benchmarks.physics;

import dev.madang.benchmarks.Row;
import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import java.util.List;

/** 100 columns of 10 boxes, each of 1 m and 1 kg, on ground whose top is at Y = 0. The boxes never sleep. */
final class Columns extends GameRules<Player> {
    static final int COUNT = 1000;
    static final Vec3 GROUND_SIZE = new Vec3(100, 1, 100);
    static final Vec3 GROUND_CENTRE = new Vec3(0, -0.5f, 0);

    /** Each starts this far above the one below, so only a box that is simulated ends where it should. */
    private static final float GAP = 0.01f;

    static final class Box extends Actor {
        final Body body = add(new Body()).setSleepAllowed(false);

        Box() {
            add(new Collider(Shape.box(Vec3.ONE)));
        }
    }

    Columns() {
        add(new Collider(Shape.box(GROUND_SIZE))).setOffset(GROUND_CENTRE);
    }

    /** Returns where a box rests. */
    static Vec3 place(int box) {
        int column = box / 10;
        int line = column / 10;
        return new Vec3(3 * (column % 10) - 13.5f, box % 10 + 0.5f, 3 * line - 13.5f);
    }

    static Vec3 start(int box) {
        return place(box).plus(new Vec3(0, GAP * (box % 10 + 1), 0));
    }

    static void checkStanding(List<Vec3> positions) {
        Row.check(positions.size() == COUNT, "there are " + positions.size() + " boxes");
        for (int box = 0; box < COUNT; box++) {
            Vec3 off = positions.get(box).minus(place(box));
            Row.check(Math.abs(off.y()) < 0.05f && off.length() < 1, "box " + box + " is out of place by " + off);
        }
    }

    @Override
    protected void beginPlay() {
        for (int box = 0; box < COUNT; box++) {
            world().spawn(Box.class).transform().setPosition(start(box));
        }
    }
}
