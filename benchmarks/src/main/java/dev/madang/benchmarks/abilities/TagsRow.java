package dev.madang.benchmarks.abilities;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Tag;
import dev.madang.abilities.TagTable;
import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Jmh;
import dev.madang.benchmarks.Row;
import dev.madang.world.Simulation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;

/** Tests an owner of 20 tags for a parent tag. The tags asked for take turns: five that it has, and three that it lacks. */
public final class TagsRow extends Row {
    private static final List<String> HELD = IntStream.range(0, 20)
            .mapToObj(i -> "State.Group" + i % 5 + ".Leaf" + i)
            .toList();
    private static final int ASKED = 8;
    private static final int FOUND = 5;

    static final TagTable TAGS = TagTable.named("arena.tags")
            .add(HELD.stream().map(Tag::of).toArray(Tag[]::new))
            .build();

    public TagsRow() {
        super("tags", "ns", "HashSet<String>.contains", 0.5);
    }

    @Override
    protected Figures measure() throws RunnerException {
        return new Figures(Jmh.nanos(Ours.class), Jmh.nanos(Peer.class));
    }

    private static Stream<String> asked() {
        return IntStream.range(0, ASKED).mapToObj(i -> ("State.Group" + i).intern());
    }

    @State(Scope.Thread)
    public static class Ours {
        private final AbilitySystem owner =
                Simulation.start(Arena.class, 1).world().spawn(Arena.Creature.class).abilities;
        private final Tag[] asked = asked().map(Tag::of).toArray(Tag[]::new);

        public Ours() {
            TAGS.explicitTags().forEach(owner::addTag);
        }

        @Benchmark
        @OperationsPerInvocation(ASKED)
        public int test() {
            int found = 0;
            for (Tag tag : asked) {
                found += owner.has(tag) ? 1 : 0;
            }
            return found;
        }

        @TearDown
        public void checkWork() {
            check(test() == FOUND && owner.tags().tags().size() == HELD.size(), "the owner has other tags");
        }
    }

    /** The set holds the ancestors too, and the strings are interned, so a test is one look-up and no comparison of text. */
    @State(Scope.Thread)
    public static class Peer {
        private final Set<String> owner = new HashSet<>();
        private final String[] asked = asked().toArray(String[]::new);

        public Peer() {
            TAGS.allTags().forEach(tag -> owner.add(tag.text().intern()));
        }

        @Benchmark
        @OperationsPerInvocation(ASKED)
        public int test() {
            int found = 0;
            for (String tag : asked) {
                found += owner.contains(tag) ? 1 : 0;
            }
            return found;
        }

        @TearDown
        public void checkWork() {
            check(test() == FOUND, "the set has other tags");
        }
    }
}
