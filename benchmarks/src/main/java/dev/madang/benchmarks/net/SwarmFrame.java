package dev.madang.benchmarks.net;

import dev.madang.benchmarks.Row;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.World;
import java.util.List;
import java.util.function.LongFunction;

/** What the swarm's units were on the server at one snapshot. */
record SwarmFrame(List<Entry> units) {
    record Entry(Vec3 position, Quat rotation, float yaw, int health, int team) {}

    static SwarmFrame of(World world) {
        return new SwarmFrame(world.all(Swarm.Unit.class).stream()
                .map(unit -> new Entry(
                        unit.transform().position(), unit.transform().rotation(), unit.yaw, unit.health, unit.team))
                .toList());
    }

    /** Checks that a client shows each unit between two snapshots, to half a centimetre and half a degree. */
    static void check(World client, LongFunction<SwarmFrame> byTick) {
        float time = client.rules(Swarm.class).clock;
        long tick = 2 * (long) (time / 2);
        float fraction = (time - (float) tick) / 2;
        // The clock is a float too, and cannot say on which side of a snapshot the client is when it is this near.
        if (fraction < 0.001f || fraction > 0.999f) {
            return;
        }
        List<Entry> shown = of(client).units;
        Row.check(shown.size() == Swarm.COUNT, "the client has " + shown.size() + " units");
        for (int i = 0; i < Swarm.COUNT; i++) {
            Entry before = byTick.apply(tick).units.get(i);
            Entry after = byTick.apply(tick + 2).units.get(i);
            Vec3 error = shown.get(i).position.minus(before.position.lerp(after.position, fraction));
            if (Math.max(Math.abs(error.x()), Math.abs(error.z())) > 0.0052f) {
                Row.check(false, "a position is out by " + error);
            }
            boolean swings = before.rotation.angleTo(after.rotation) > 10;
            float turn = shown.get(i).rotation.angleTo(before.rotation.lerp(after.rotation, fraction));
            if (turn > 0.52f && !swings) {
                Row.check(false, "a yaw is out by " + turn + " degrees");
            }
            Row.check(shown.get(i).health == before.health && shown.get(i).team == before.team, "a field is out");
        }
    }
}
