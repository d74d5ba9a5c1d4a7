package dev.madang.internal.rope;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.codec.StateType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RopeTest {
    /** Its elements vary in length, as strings do. */
    private static final StateType TEXT = new StateType.Repeated(StateType.Scalar.CHAR);

    @Property(seed = "1", tries = 60)
    void editsAndDiffsAgreeWithAPlainList(@ForAll long seed) {
        Random random = new Random(seed);
        List<int[]> model = elements(random, random.nextInt(3000));
        Rope rope = Rope.of(TEXT, model.size(), joined(model), 0);
        List<Rope> versions = new ArrayList<>(List.of(rope));
        for (int edit = 0; edit < 40; edit++) {
            int scale = random.nextInt(8) == 0 ? 2000 : 4;
            int from = random.nextInt(model.size() + 1);
            int to = Math.min(model.size(), from + random.nextInt(scale));
            List<int[]> added = elements(random, random.nextBoolean() ? to - from : random.nextInt(scale));
            model.subList(from, to).clear();
            model.addAll(from, added);
            rope = random.nextInt(4) == 0
                    ? rope.replaceAll(model.size(), joined(model), 0)
                    : rope.splice(from, to, added.size(), joined(added), 0);

            assertThat(rope.toArray(0, rope.count())).isEqualTo(joined(model));
            assertThat(rope.words()).isEqualTo(joined(model).length);
            Rope old = versions.get(random.nextInt(versions.size()));
            Rope patched = old;
            for (Hunk hunk : RopeDiff.between(old, rope)) {
                patched = patched.splice(
                        hunk.newFrom(),
                        hunk.newFrom() + hunk.oldCount(),
                        hunk.newCount(),
                        rope.toArray(hunk.newFrom(), hunk.newTo()),
                        0);
            }
            assertThat(patched.toArray(0, patched.count())).isEqualTo(joined(model));
            assertThat(RopeDiff.same(patched, rope)).isTrue();
            assertThat(RopeDiff.same(old, rope)).isEqualTo(Arrays.equals(old.toArray(0, old.count()), joined(model)));
            versions.add(rope);
        }
    }

    @Test
    void aDiffNamesOnlyTheLeavesThatWereEdited() {
        Rope rope = Rope.of(
                StateType.Scalar.INT, 1_000_000, IntStream.range(0, 1_000_000).toArray(), 0);
        int[] one = {-1};
        Rope edited = rope.splice(0, 1, 0, one, 0).overwrite(500_000, 1, one, 0).splice(999_999, 999_999, 1, one, 0);

        assertThat(RopeDiff.between(rope, edited)).hasSize(3).allMatch(hunk -> hunk.newCount() <= 48);
        assertThat(edited.allocated - rope.allocated).isLessThan(1000);
    }

    @Test
    void aStoreKeepsWhatAHolderNamesAndSweepsTheRest() {
        RopeStore store = new RopeStore();
        Rope rope = Rope.of(StateType.Scalar.INT, 1000, new int[1000], 0);
        int[] held = {7, store.handleOf(rope)};
        store.setHolder(marker -> marker.accept(held));
        Deque<Integer> recent = new ArrayDeque<>();
        for (int step = 1; step <= 10_000; step++) {
            recent.add(store.handleOf(rope.overwrite(0, 1, new int[] {step}, 0)));
            if (recent.size() > RopeStore.GRACE_STEPS) {
                assertThat(store.get(recent.remove()).toArray(0, 1)).containsExactly(step - RopeStore.GRACE_STEPS);
            }
            store.stepped();
        }

        assertThat(store.get(held[1])).isSameAs(rope);
        assertThat(store.size()).isLessThan(1000);
    }

    private static List<int[]> elements(Random random, int count) {
        List<int[]> elements = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int[] text = random.ints(1 + random.nextInt(4), 0, 3).toArray();
            text[0] = text.length - 1;
            elements.add(text);
        }
        return elements;
    }

    private static int[] joined(List<int[]> elements) {
        return elements.stream().flatMapToInt(Arrays::stream).toArray();
    }
}
