package dev.madang.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ConcurrentModificationException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StateMapTest {
    @Property(seed = "1", tries = 100)
    void itBehavesAsALinkedMapDoes(@ForAll long seed) {
        Random random = new Random(seed);
        Map<Integer, Integer> map = new StateMap<>();
        Map<Integer, Integer> model = new LinkedHashMap<>();
        for (int i = 0; i < 400; i++) {
            int key = random.nextInt(60);
            int value = i;
            Function<Map<Integer, Integer>, Object> edit = switch (random.nextInt(40)) {
                case 0 -> each -> each.keySet().removeIf(other -> other % 3 == key % 3);
                case 1 -> each -> each.values().remove(value - 5);
                case 2 ->
                    each -> {
                        each.replaceAll((k, v) -> v + k);
                        return each.size();
                    };
                case 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 -> each -> each.remove(key);
                case 13, 14, 15 -> each -> each.keySet().remove(key);
                default -> each -> each.put(key, value);
            };

            assertThat(edit.apply(map)).isEqualTo(edit.apply(model));
            assertThat(map.toString()).isEqualTo(model.toString());
            assertThat(map).isEqualTo(model).hasSameHashCodeAs(model);
        }
    }

    @Test
    void addingAKeyDuringALoopIsRefused() {
        Map<Integer, Integer> map = new StateMap<>();
        map.put(1, 1);
        map.put(2, 2);

        assertThatThrownBy(() -> map.forEach((key, value) -> map.put(key + 2, value)))
                .isInstanceOf(ConcurrentModificationException.class);
    }
}
