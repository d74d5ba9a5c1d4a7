package dev.madang.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchTest {
    @Test
    void rowsRunOnceEachInTheOrderGivenOrElseAllOfThem(@TempDir Path folder) {
        Path json = folder.resolve("out.json");
        assertThat(Request.parse("pool", "--json", json.toString(), "tick", "pool"))
                .isEqualTo(new Request(List.of(Rows.named("pool"), Rows.named("tick")), json));
        assertThat(Request.parse()).isEqualTo(new Request(Rows.ALL, null));
    }

    @Test
    void mistakesAreExplainedBeforeAnythingIsMeasured(@TempDir Path folder) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Request.parse("tick", "tock"))
                .withMessageContainingAll("tock", "tick, capture, step");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Request.parse("--json"))
                .withMessageContaining("--json FILE");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Request.parse("--json", folder + "/missing/out.json"))
                .withMessageContaining("a folder that exists");
    }

    @Test
    void aLineSaysWhetherTheTargetIsMet() {
        assertThat(tick(2).line())
                .isEqualToNormalizingWhitespace("tick 2.000 4.000 0.500 <= 0.50 yes 17 s ns an actor Ashley 1.7.4");
        assertThat(tick(2.1).line()).contains(" NO ");
    }

    @Test
    void theJsonIsAListOfRows() {
        String row = """
                {"row": "tick", "unit": "ns an actor", "ours": 1.5, "peer": 4.0, "peerName": "Ashley 1.7.4"}""";
        assertThat(Result.json(List.of(tick(1.5), tick(1.5)))).isEqualToIgnoringWhitespace("[" + row + "," + row + "]");
    }

    private static Result tick(double ours) {
        return new Result(Rows.named("tick"), new Figures(ours, 4), Duration.ofSeconds(17));
    }
}
