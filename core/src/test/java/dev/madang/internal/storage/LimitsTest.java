package dev.madang.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateType.Repeated;
import dev.madang.internal.codec.StateType.Struct;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"2000000000, 10, bytes in a block", "60000000, 60000, times its stored size"})
    void aBlockThatClaimsTooMuchIsRefusedByItsHeader(int rawBytes, int storedBytes, String limit) {
        byte[] header = new Block(Block.Kind.KEYFRAME, 0, rawBytes, storedBytes, 0, 33).header();
        assertThatThrownBy(() -> Block.parse(header, 33))
                .isInstanceOf(FileProblem.class)
                .hasMessageContaining(limit);
    }

    @Test
    void aBlockThatCompressesTooWellIsStillWrittenSoThatItReads() throws IOException {
        Path path = folder.resolve("zeros.save");
        ByteSink zeros = new ByteSink();
        zeros.words(new int[1_000_000]);
        try (OutputStream out = Files.newOutputStream(path)) {
            new BlockWriter(out, FileKind.SAVE).write(Block.Kind.KEYFRAME, 0, zeros.take());
        }

        try (BlockFile file = BlockFile.open(path, FileKind.SAVE)) {
            assertThat(file.read(file.blocks().get(0)).words()).hasSize(1_000_000);
        }
    }

    @Test
    void aCountBeyondTheBytesThatAreLeftIsRefused() {
        ByteSink out = new ByteSink();
        out.number(Integer.MAX_VALUE - 9);
        assertThatThrownBy(new ByteSource(out.take())::words).hasMessageContaining("damaged");
    }

    @Test
    void typesNestedTooDeeplyAreRefused() {
        byte[] listsOfLists = new byte[100_000];
        Arrays.fill(listsOfLists, (byte) 35);
        assertThatThrownBy(() -> StoredTypes.readStruct(new ByteSource(listsOfLists), 0))
                .hasMessageContaining("64 nested types");
    }

    @Test
    void aHugeListOfEmptyRecordsIsRefused() {
        StateType type = new Repeated(new Struct("Empty", List.of()));
        assertThat(new WordCheck(new int[] {1000}).check(type, 0)).isOne();
        assertThatThrownBy(() -> new WordCheck(new int[] {Integer.MAX_VALUE}).check(type, 0))
                .hasMessageContaining("values for each word");
    }

    @Property(seed = "1")
    void aDeltaGivesBackItsTarget(@ForAll int[] from, @ForAll int[] to) {
        ByteSink out = new ByteSink();
        out.delta(from, to);
        ByteSource in = new ByteSource(out.take());
        assertThat(in.delta(from)).isEqualTo(to);
        in.requireEnd();
    }
}
