package dev.madang.processor;

import static com.google.testing.compile.Compiler.javac;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Locale;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismWarningsTest {
    /** One line, so that a source's second line is the file's second. */
    private static final String HEADER = "package game; import static java.lang.Math.*; import dev.madang.state.*;"
            + " import dev.madang.world.*; import java.time.*; import java.util.*; import java.util.concurrent.*;"
            + " import java.util.function.*; ";

    private static final String OFFENDER = "class A extends Actor { double x = Math.random(); }";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            double x = Math.random();                                  | Math.random is chance that the engine cannot capture; draw from the actor's random()
            transient Random dice = new Random();                      | new Random is chance
            transient Supplier<Random> dice = Random::new;             | new Random is chance
            int f() { return ThreadLocalRandom.current().nextInt(); }  | ThreadLocalRandom.current is chance
            void f(List<A> all) { Collections.shuffle(all); }          | Collections.shuffle is chance
            long born; A() { born = System.nanoTime(); }               | System.nanoTime reads a clock
            static final long START = System.currentTimeMillis();      | use world().time()
            Object f() { return Instant.now(); }                       | Instant.now reads a clock
            long f(Clock clock) { return clock.millis(); }             | Clock.millis reads a clock
            Object f() { return new Date(); }                          | new Date reads a clock
            double f() { return Math.sin(1); }                         | Math.sin differs between CPUs; use StrictMath.sin, or Maths.sin
            double f() { return pow(2, 0.5); }                         | use StrictMath.pow. If it cannot affect the game, add @SuppressWarnings("determinism")
            static final DoubleUnaryOperator F = Math::exp;            | use StrictMath.exp
            static final DoubleSupplier F = () -> abs(cos(1));         | use StrictMath.cos
            Object f() { return new Object() { double x = log(2); }; } | use StrictMath.log
            class Inner { double x = tan(2); }                         | use StrictMath.tan
            @SuppressWarnings("unchecked") double x = hypot(1, 2);     | use StrictMath.hypot
            """)
    void aWarningNamesTheReplacement(String members, String message) {
        assertThat(compile(new StateProcessor(), "class A extends Actor { " + members + " }")
                        .warnings())
                .singleElement()
                .satisfies(
                        warning -> assertThat(warning.getMessage(Locale.ROOT)).contains(message));
    }

    @Test
    void eachUseIsReportedOnceAtItsLine() {
        Compilation result = compile(new StateProcessor(), """
                class A extends Component {
                    protected void tick() {
                        @SuppressWarnings("determinism") long start = System.nanoTime();
                        transform().translate(0, 0,
                                (float) Math.sin(1));
                    }
                }
                class Holder {
                    double outside = Math.random();
                    static class B extends A { double x = Math.random(); }
                }
                """);
        assertThat(result.warnings()).extracting(Diagnostic::getLineNumber).containsExactlyInAnyOrder(5L, 10L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class A extends Actor { double x = sqrt(2) + floor(PI) + StrictMath.sin(1); }",
                "class A extends Actor { float sin(int x) { return random().nextFloat() + sin(x); } }",
                "class A extends Actor { Object f() { return List.of(Duration.ofSeconds(1), new Date(0)); } }",
                "class A extends Actor { static class View { double x = sin(1); } record R() { static double x = sin(1); } }",
                "@ClientLocal class B extends Actor {} class A extends B { double x = Math.random(); }",
                "class A extends Actor { @ClientLocal static class Puff extends Actor { double x = sin(1); } }",
                "@SuppressWarnings(\"determinism\") class A { static class B extends Actor { double x = sin(1); } }",
                "class A extends Actor { @SuppressWarnings({\"unused\", \"determinism\"}) double f() { return sin(1); } }",
                "class A extends Actor { @SuppressWarnings(\"determinism\") double x = sin(1); }"
            })
    void exactSuppressedAndUnsimulatedCodeIsLeftAlone(String source) {
        assertThat(compile(new StateProcessor(), source).diagnostics()).isEmpty();
    }

    @Test
    void codeThatDoesNotCompileGetsOnlyJavacsError() {
        assertThat(compile(new StateProcessor(), "class A extends Actor { Object f() { return new Gone(missing()); } }")
                        .errors())
                .isNotEmpty()
                .allMatch(error -> error.getCode().startsWith("compiler.err.cant.resolve"));
    }

    @Test
    void anEnvironmentThatIsNotJavacsGetsCodeButNoWarnings() {
        Processor real = new StateProcessor();
        Processor wrapped = (Processor) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Processor.class}, (proxy, method, args) -> {
                    if (method.getName().equals("init")) {
                        return method.invoke(real, disguise(args[0]));
                    }
                    return method.invoke(real, args);
                });
        assertGeneratesSilently(wrapped);
    }

    @Test
    void aCompilerWithoutTheTreesApiGetsCodeButNoWarnings() throws Exception {
        ClassLoader withoutTrees = new ClassLoader(getClass().getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.startsWith("com.sun.source.") || name.startsWith("dev.madang.processor.")) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        URL classes = StateProcessor.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes}, withoutTrees)) {
            assertGeneratesSilently((Processor) loader.loadClass(StateProcessor.class.getName())
                    .getConstructor()
                    .newInstance());
        }
    }

    private static Object disguise(Object environment) {
        return Proxy.newProxyInstance(
                DeterminismWarningsTest.class.getClassLoader(),
                new Class<?>[] {ProcessingEnvironment.class},
                (proxy, method, args) -> method.invoke(environment, args));
    }

    private static void assertGeneratesSilently(Processor processor) {
        Compilation result = compile(processor, OFFENDER);
        assertThat(result.diagnostics()).isEmpty();
        assertThat(result.generatedSourceFiles()).hasSize(1);
    }

    private static Compilation compile(Processor processor, String source) {
        return javac().withProcessors(processor).compile(JavaFileObjects.forSourceString("game.A", HEADER + source));
    }
}
