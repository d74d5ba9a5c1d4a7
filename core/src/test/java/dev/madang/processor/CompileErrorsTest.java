package dev.madang.processor;

import static com.google.testing.compile.Compiler.javac;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.madang.UserError;
import dev.madang.internal.record.StateClass;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The processor's tests live here, because what it compiles needs core, and core is compiled with it. */
class CompileErrorsTest {
    private static final String HEADER = """
            package game;
            import dev.madang.math.*;
            import dev.madang.state.*;
            import dev.madang.world.*;
            import java.util.*;
            """;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            List<String> names;                          | A.names cannot be state: List<String> cannot be captured; use StateList
            Map<String, String> names;                   | use StateMap
            A other;                                     | A.other cannot be state: A is an actor, and a direct reference is good for one tick; use Ref<A>
            Runnable then;                               | A.then cannot be state: Runnable is code
            Random dice;                                 | draw from the actor's random()
            final Object lock = null;                    | mark the field transient
            StateList raw;                               | lacks its type arguments
            StateList<?> any;                            | is not one definite type
            Component part;                              | keep it in a final field of its own actor
            record R(Set<String> tags) {} R r;           | A.r cannot be state: in R.tags, Set<String> cannot be captured
            record R(R next) {} R r;                     | contains itself
            private record R() {} R r;                   | generated code cannot reach A.R
            sealed interface S {} final class C implements S {} S s; | make it a record
            final Vec2 home = Vec2.ZERO;                 | A.home is final, so a restore cannot set it
            @Replicated transient int x;                 | A.x is not state, so @Replicated does nothing
            @Renamed("y") transient int x;               | A.x is not saved by its name, so @Renamed does nothing
            @Replicated @ServerOnly int x;               | keep one
            @Replicated(min = 0) int x;                  | A.x needs both a min and a larger max
            @Replicated(precision = -1) float x;         | A.x needs a precision from 0
            @Replicated(notifyAlways = true) int x;      | name a method with onChange
            @Smooth int x;                               | A.x cannot be @Smooth
            @Replicated(onChange = "hurt") int x; void hurt() {} | add 'void hurt(int old)'
            @Rpc(Route.SERVER) void on(int x) {}         | A.on cannot be marked @Rpc
            record M(Object o) {} @Rpc(Route.SERVER) void on(M m) {} | A.on takes a message that cannot be sent: in M.o
            record M() {} @Rpc(Route.SERVER) void a(M m) {} @Rpc(Route.CLIENT) void b(M m) {} | A.b takes the same record
            A(int x) {}                                  | A needs a constructor without parameters
            class B extends Actor {}                     | B is an inner class
            private static class B extends Actor {}      | B is private
            @ClientLocal static class B extends Actor {} Ref<B> b; | is @ClientLocal, so state cannot name it
            """)
    void aMistakeInAnActorNamesItselfAndItsFix(String members, String message) {
        assertOnlyError("class A extends Actor { " + members + " }", message);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            @Predicted class A extends Component { int fuel; } | A.fuel must say who sees it, because A is predicted
            record I() {} abstract class A extends Pawn<I> { private int fuel; } | A.fuel must say who sees it
            class B extends Actor { private int fuel; } @Predicted class A extends B {} | B.fuel must say who sees it, because A is predicted
            record I(Date d) {} class A extends Pawn<I> { protected void control(I i) {} } | A takes an input that cannot be sent: in I.d
            class A extends GameRules {}                       | A must name its player class
            @ServerOnly class A extends GameRules<Player> {}   | A is needed by every client
            @ClientLocal class A extends Player {}             | A is needed by every client
            @ServerOnly @Predicted class A extends Actor {}    | A can be only one of
            @ClientLocal @PredictedByAll class A extends Actor {} | A can be only one of
            @PredictedByAll class A extends Component {}       | only an actor can be @PredictedByAll
            @PredictedByAll class A extends Actor { int fuel; } | A.fuel must say who sees it
            @PredictedByAll class A {}                         | @PredictedByAll does nothing in A
            @ClientLocal class A extends Component {}          | only an actor can be @ClientLocal
            @Networked(radius = 0) class A extends Actor {}    | A needs a positive radius
            @Networked class A extends Component {}            | put @Networked on the actor
            class A { @Replicated int x; }                     | @Replicated does nothing in A
            """)
    void aMistakeInAClassNamesItselfAndItsFix(String source, String message) {
        assertOnlyError(source, message);
    }

    @Test
    void aGenericTypeThatWasNotImportedIsReportedAndDoesNotCrashTheCompiler() {
        assertThat(compile("class A extends Actor { final Unimported<String> x = null; }")
                        .errors())
                .anyMatch(error ->
                        error.getMessage(Locale.ROOT).contains("A.x cannot be state: its type cannot be found"));
    }

    @Test
    void generatedCodeCompilesWithoutWarnings() {
        Compilation result = compile("""
                class A extends Actor {
                    abstract static class Base<T> extends Actor { private StateMap<String, int[]> table; }
                    static class Leaf extends Base<String> {}
                    static final int LIMIT = 3;
                    final int constant = 4;
                    transient Thread worker;
                    Ref<A>[] friends;
                    Ref<Pawn<?>> driver;
                    int object, in, out, value;
                    @Replicated(onChange = "moved") private Vec2 at = Vec2.ZERO;
                    private void moved(Vec2 old) {}
                }
                """);
        assertThat(result.diagnostics()).isEmpty();
        assertThat(result.generatedSourceFiles()).hasSize(3);
    }

    @Test
    void missingGeneratedCodeShowsTheBuildSetting(@TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve("A.java"), HEADER + "class A extends Actor {}");
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", folder.toString(), source.toString());
        assertThat(status).isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Class<?> type = loader.loadClass("game.A");
            assertThatThrownBy(() -> StateClass.of(type))
                    .isInstanceOf(UserError.class)
                    .hasMessageContainingAll("game.A", "<annotationProcessorPaths>", "madang-processor");
        }
    }

    private static void assertOnlyError(String source, String message) {
        assertThat(compile(source).errors())
                .singleElement()
                .satisfies(error -> assertThat(error.getMessage(Locale.ROOT)).contains(message));
    }

    private static Compilation compile(String source) {
        return javac().withProcessors(new StateProcessor())
                .withOptions("-Xlint:all,-processing,-path")
                .compile(JavaFileObjects.forSourceString("game.A", HEADER + source));
    }
}
