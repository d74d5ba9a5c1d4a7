package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.testsupport.Child;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import java.awt.GraphicsEnvironment;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each program uses AWT as early as it can. */
class HeadlessAwtTest {
    public static final class EagerSketch extends Game2D {
        private static final boolean HEADLESS = GraphicsEnvironment.isHeadless();

        @Override
        protected void update(Canvas canvas) {}

        public static void main(String[] args) {
            System.out.print(HEADLESS + " " + System.getProperty("java.awt.headless"));
        }
    }

    static final class Rules extends GameRules<Player> {}

    public static final class EagerGame extends Game<Rules> {
        private static final boolean HEADLESS = GraphicsEnvironment.isHeadless();

        EagerGame() {
            super(Rules.class);
        }

        @Override
        protected Views views() {
            throw new AssertionError("It never plays");
        }

        public static void main(String[] args) {
            System.out.print(HEADLESS + " " + System.getProperty("java.awt.headless"));
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {EagerSketch.class, EagerGame.class})
    void awtIsHeadlessBeforeAnyOfAProgramsCodeRunsUnlessTheCommandSaysOtherwise(Class<?> program) {
        assertThat(output(Child.java(program))).isEqualTo("true true");

        ProcessBuilder overridden = Child.java(program);
        overridden.command().add(1, "-Djava.awt.headless=false");
        assertThat(output(overridden)).isEqualTo("false false");
    }

    private static String output(ProcessBuilder command) {
        try (Child program = Child.start(command)) {
            assertThat(program.awaitExit()).as(program::errors).isZero();
            return program.output();
        }
    }
}
