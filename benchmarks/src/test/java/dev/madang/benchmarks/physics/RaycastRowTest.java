package dev.madang.benchmarks.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each side's check, without the measuring. */
class RaycastRowTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachSideHitsWhatItShould(boolean ours) {
        RaycastRow.Side side = ours ? new RaycastRow.Ours() : new RaycastRow.Peer();

        assertThat(side.castAll()).isGreaterThan(SeededRays.COUNT);
        assertThatCode(side::checkWork).doesNotThrowAnyException();
    }

    @Test
    void theCheckNoticesAMissedBox() {
        RaycastRow.Side blind = new RaycastRow.Ours() {
            @Override
            int cast(int ray) {
                return 0;
            }
        };

        assertThatThrownBy(blind::checkWork).hasMessageContaining("wrong boxes");
    }
}
