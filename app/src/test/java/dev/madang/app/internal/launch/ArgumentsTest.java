package dev.madang.app.internal.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.UserError;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

class ArgumentsTest {
    private static final String[] NONE = {};

    private static class Racing {
        @Option(names = "--laps", defaultValue = "3")
        int laps;
    }

    private static final class Rally extends Racing {}

    static final class Viewer {
        String file = "";

        @Parameters(paramLabel = "FILE")
        void setFile(String file) {
            this.file = file;
        }
    }

    @Test
    void anInheritedOptionGetsItsDefaultWithNoArguments() {
        Rally rally = new Rally();

        assertThat(Arguments.parse(rally, new Flags(), NONE)).isTrue();
        assertThat(rally.laps).isEqualTo(3);
    }

    @Test
    void aRequiredParameterIsMissedWithNoArguments() {
        assertThatThrownBy(() -> Arguments.parse(new Viewer(), new Flags(), NONE))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("FILE");
    }

    @Test
    void theEnginesFlagsNeedNoParsingForTheirDefaults() {
        Flags parsed = new Flags();
        Arguments.parse(new Rally(), parsed, NONE);

        assertThat(parsed).usingRecursiveComparison().isEqualTo(new Flags());
    }
}
