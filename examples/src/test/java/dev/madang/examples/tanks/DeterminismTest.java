package dev.madang.examples.tanks;

import dev.madang.examples.support.PinnedHash;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DeterminismTest {
    @ParameterizedTest
    @MethodSource("dev.madang.examples.support.PinnedHash#javas")
    void aMinuteOfEightBotsEndsInOneStateOnEveryJdk(Path java, @TempDir Path folder) throws IOException {
        PinnedHash.check("1c70fd4b07c0b039", java, folder, Tanks.class, "--bots", "8", "--ticks", "3600");
    }
}
