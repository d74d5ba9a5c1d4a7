package dev.madang.benchmarks;

import dev.madang.benchmarks.abilities.EffectsRow;
import dev.madang.benchmarks.abilities.TagsRow;
import dev.madang.benchmarks.drawing.CubesRow;
import dev.madang.benchmarks.drawing.SpritesRow;
import dev.madang.benchmarks.drawing.StartupRow;
import dev.madang.benchmarks.navigation.GridPathRow;
import dev.madang.benchmarks.net.CrowdRow;
import dev.madang.benchmarks.net.RollbackRow;
import dev.madang.benchmarks.net.SwarmBytesRow;
import dev.madang.benchmarks.net.SwarmCpuRow;
import dev.madang.benchmarks.physics.RaycastRow;
import dev.madang.benchmarks.physics.StackRow;
import dev.madang.benchmarks.world.CaptureRow;
import dev.madang.benchmarks.world.GridRow;
import dev.madang.benchmarks.world.PoolRow;
import dev.madang.benchmarks.world.StepRow;
import dev.madang.benchmarks.world.TickRow;
import java.util.List;

/** Every row, in the order of the table. */
final class Rows {
    static final List<Row> ALL = List.of(
            new TickRow(),
            new CaptureRow(),
            new StepRow(),
            new GridRow(),
            new PoolRow(),
            new StackRow(),
            new RaycastRow(),
            new GridPathRow(),
            new SwarmBytesRow(false),
            new SwarmBytesRow(true),
            new SwarmCpuRow(),
            new CrowdRow(),
            new RollbackRow(),
            new TagsRow(),
            new EffectsRow(),
            new SpritesRow(false),
            new SpritesRow(true),
            new CubesRow(),
            new StartupRow());

    private Rows() {}

    static Row named(String name) {
        return ALL.stream()
                .filter(row -> row.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no row named " + name + "; choose from "
                        + String.join(", ", ALL.stream().map(row -> row.name).toList())));
    }
}
