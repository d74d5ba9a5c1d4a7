package dev.madang.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameTest {
    /** All but the last three are published values of Unity's {@code Animator.StringToHash}. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            Idle, 2081823275
            Walking, 1744665739
            Jumping, 1137391654
            Rotate-Left, 1491709478
            Speed, -823668238
            JumpTrigger, 113680519
            Move, 1326225478
            JumpDown, -1289821550
            aim_a, 1674008911
            Run, 1748754976
            Attack, 1080829965
            Base Layer.Idle, 1432961145
            Base Layer.Walking, -2010423537
            Base Layer.Walking -> Base Layer.Idle, 708569559
            '', 0
            idle, -601574123
            대기, 386294528
            """)
    void theHashIsStable(String text, int hash) {
        assertThat(Name.hashOf(text)).isEqualTo(hash);
        assertThat(Name.of(text).hashCode()).isEqualTo(hash);
    }

    @Test
    void oneTextIsOneObject() {
        Name early = Name.lookUp("NameTest.once");
        Name name = Name.of("NameTest.once");
        assertThat(name).isSameAs(Name.of("NameTest.once")).isSameAs(Name.lookUp("NameTest.once"));
        assertThat(name).isEqualTo(early).isNotSameAs(early).hasToString("NameTest.once");
    }

    @Test
    void twoTextsWithOneHashAreNeverOneName() {
        assertThat(Name.hashOf("plumless")).isEqualTo(Name.hashOf("buckeroo"));
        Name first = Name.of("plumless");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Name.of("buckeroo"))
                .withMessageContainingAll("plumless", "buckeroo");
        assertThat(Name.lookUp("buckeroo")).isNotEqualTo(first).hasToString("buckeroo");
        assertThat(Name.of("plumless")).isSameAs(first);
    }
}
