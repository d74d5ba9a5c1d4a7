package dev.madang.app.internal.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FirstThreadTest {
    private static final String JAVA = "/my jdk/bin/java";

    @Test
    void theSameCommandRunsOnceMoreWithTheFlag() {
        List<String> again = FirstThread.commandAgain(JAVA, List.of("-cp", "a b.jar", "Star", "--host"));

        assertThat(again)
                .containsExactly(
                        JAVA, "-XstartOnFirstThread", "-Djava.awt.headless=true", "-cp", "a b.jar", "Star", "--host");
        assertThat(FirstThread.commandAgain(JAVA, again.subList(1, again.size())))
                .isEmpty();
    }

    @Test
    void aDebuggedOrPackagedGameStaysInItsProcess() {
        assertThat(FirstThread.commandAgain(JAVA, List.of("-agentlib:jdwp=transport=dt_socket", "Star")))
                .isEmpty();
        assertThat(FirstThread.commandAgain("/Star.app/Contents/MacOS/Star", List.of("--host")))
                .isEmpty();
    }
}
