package dev.madang.benchmarks.physics;

import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.math.Vector3f;
import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Jmh;
import dev.madang.benchmarks.Row;
import dev.madang.benchmarks.physics.SeededRays.Found;
import dev.madang.benchmarks.physics.SeededRays.Ray;
import dev.madang.math.Vec3;
import dev.madang.physics.Filter;
import dev.madang.physics.Hits;
import dev.madang.physics.Physics;
import dev.madang.world.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;

/** Seeded rays into the boxes of the stack row. Libbulletjme cannot ask for the nearest hit alone, so both find all. */
public final class RaycastRow extends Row {
    public RaycastRow() {
        super("raycast", "ns a ray", "Libbulletjme 22.0.3", 1.0);
    }

    @Override
    protected Figures measure() throws RunnerException {
        return new Figures(Jmh.nanos(Ours.class) / SeededRays.COUNT, Jmh.nanos(Peer.class) / SeededRays.COUNT);
    }

    @State(Scope.Thread)
    public abstract static class Side {
        private final int mostWrongRays;
        private int lastHits;

        Side(int mostWrongRays) {
            this.mostWrongRays = mostWrongRays;
        }

        /** Returns the number of hits. */
        abstract int cast(int ray);

        /** Describes a hit of the last cast. */
        abstract Found found(int hit);

        @Benchmark
        public int castAll() {
            lastHits = 0;
            for (int ray = 0; ray < SeededRays.COUNT; ray++) {
                lastHits += cast(ray);
            }
            return lastHits;
        }

        @TearDown
        public void checkWork() {
            int hits = 0, wrong = 0;
            for (int ray = 0; ray < SeededRays.COUNT; ray++) {
                int count = cast(ray);
                List<Found> found =
                        IntStream.range(0, count).mapToObj(this::found).toList();
                wrong += SeededRays.isRight(SeededRays.ALL.get(ray), found) ? 0 : 1;
                hits += count;
            }
            check(wrong <= mostWrongRays, wrong + " rays hit the wrong boxes");
            check(hits == lastHits, "the measured rays had " + lastHits + " hits, and not " + hits);
        }
    }

    public static class Ours extends Side {
        private final Physics physics =
                Physics.of(Simulation.start(Columns.class, 1).world());
        private final Hits hits = new Hits();

        public Ours() {
            super(0);
        }

        @Override
        int cast(int index) {
            Ray ray = SeededRays.ALL.get(index);
            return physics.raycastAll(ray.from(), ray.direction(), SeededRays.LENGTH, Filter.SOLID, hits);
        }

        @Override
        Found found(int hit) {
            return new Found(
                    hits.get(hit).actor().transform().position(), hits.get(hit).distance());
        }
    }

    public static class Peer extends Side {
        private final BulletColumns columns = new BulletColumns();
        private final List<PhysicsRayTestResult> hits = new ArrayList<>();
        private final Vector3f[] starts = new Vector3f[SeededRays.COUNT], ends = new Vector3f[SeededRays.COUNT];

        public Peer() {
            // Its faster, default ray test takes a few near misses for hits.
            super(SeededRays.COUNT / 100);
            // Bullet improves its tree as it steps. With no gravity, the boxes stay where ours are.
            columns.boxes.forEach(box -> box.setGravity(new Vector3f()));
            for (int i = 0; i < 120; i++) {
                columns.step();
            }
            for (int i = 0; i < SeededRays.COUNT; i++) {
                Ray ray = SeededRays.ALL.get(i);
                starts[i] = BulletColumns.vector(ray.from());
                ends[i] = BulletColumns.vector(ray.from().plus(ray.direction().times(SeededRays.LENGTH)));
            }
        }

        @Override
        int cast(int ray) {
            return columns.space.rayTestRaw(starts[ray], ends[ray], hits).size();
        }

        @Override
        Found found(int hit) {
            Vector3f at = hits.get(hit).getCollisionObject().getPhysicsLocation(new Vector3f());
            return new Found(new Vec3(at.x, at.y, at.z), hits.get(hit).getHitFraction() * SeededRays.LENGTH);
        }
    }
}
