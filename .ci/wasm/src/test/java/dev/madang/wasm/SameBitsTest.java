package dev.madang.wasm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameBitsTest {
    /** The classes are given by name, since an import would make the two games one in the registry. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "dev.madang.examples.tanks.TanksMatch",
                "dev.madang.examples.stack.StackMatch",
                "dev.madang.arithmetic.Arithmetic"
            })
    void webAssemblyPrintsWhatTheJvmDoes(String name, @TempDir Path folder) throws Exception {
        Class<?> main = Class.forName(name);
        String onTheJvm = outputOf(main);

        assertThat(onTheJvm).containsPattern("[0-9a-f]{12}");
        assertThat(Chromium.run(WasmCompiler.compile(main, folder))).isEqualTo(onTheJvm);
    }

    private static String outputOf(Class<?> main) throws ReflectiveOperationException {
        PrintStream before = System.out;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setOut(new PrintStream(output, true, UTF_8));
        try {
            main.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(before);
        }
        return output.toString(UTF_8).strip();
    }
}
