package dev.madang.internal.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class HashingTest {
    @Property(seed = "1")
    void sipHashAgreesWithGuavas(@ForAll long key0, @ForAll long key1, @ForAll long word) {
        assertThat(Hashing.sipHash(key0, key1, word))
                .isEqualTo(com.google.common.hash.Hashing.sipHash24(key0, key1)
                        .hashLong(word)
                        .asLong());
    }

    @Property(seed = "2")
    void mixAgreesWithTheJdksSplitMix(@ForAll long state) {
        assertThat(Hashing.mix(state)).isEqualTo(new SplittableRandom(state).nextLong());
    }
}
