package dev.madang.assets.internal.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTreesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                " ",
                "null",
                "{}",
                "{\"a\": [1, -0.0, 1e2, 1e999, 4294967296, 99999999999999999999], \"b\": {\"c\": [[], true, false, null]}}",
                "{\"twice\": 1, \"twice\": \"한\\n\"}",
                "{\"padded\": 1}\0\0"
            })
    void itGivesTheTreeThatAnObjectMapperGives(String json) throws IOException {
        assertThat(JsonTrees.parse(ByteBuffer.wrap(json.getBytes(UTF_8)))).isEqualTo(new ObjectMapper().readTree(json));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[", "[1,", "{", "{\"a\"", "{\"a\":", "{\"a\": [}", "[1}", "]"})
    void textThatIsCutShortOrMismatchedIsRefused(String json) {
        assertThatThrownBy(() -> JsonTrees.parse(ByteBuffer.wrap(json.getBytes(UTF_8))))
                .isInstanceOf(JsonProcessingException.class);
    }
}
