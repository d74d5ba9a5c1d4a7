package dev.madang.net.internal.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.madang.net.internal.discovery.Packets.Answer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PacketsTest {
    private static final String KEY = "k".repeat(43);
    private static final long GAME = Packets.gameId("arena");
    private static final Answer ANSWER = new Answer(7, -3, new Announcement("마당 room", 2, 8, 65_535, KEY));

    @Test
    void onlyAWholeQueryForThisGameIsRead() {
        byte[] query = Packets.query(GAME, 7);
        assertThat(Packets.readQuery(ByteBuffer.wrap(query), GAME)).hasValue(7);
        assertThat(Packets.readQuery(ByteBuffer.wrap(query), Packets.gameId("tanks")))
                .isEmpty();
        assertThat(Packets.readQuery(ByteBuffer.wrap(query, 0, query.length - 1), GAME))
                .isEmpty();
        assertThat(Packets.readAnswer(ByteBuffer.wrap(query))).isEmpty();
    }

    @Test
    void onlyAWholeAnswerIsRead() {
        byte[] answer = Packets.answer(ANSWER);
        assertThat(Packets.readAnswer(ByteBuffer.wrap(answer))).contains(ANSWER);
        for (int length = 0; length < answer.length; length++) {
            assertThat(Packets.readAnswer(ByteBuffer.wrap(answer, 0, length))).isEmpty();
        }
    }

    @Test
    void theLongestAnswerIsShorterThanAQuery() {
        Answer longest = new Answer(1, 1, new Announcement("마".repeat(1000), 1, 1, 1, KEY));
        assertThat(Packets.answer(longest)).hasSize(267).hasSizeLessThan(Packets.QUERY_BYTES);
    }

    @Test
    void aDamagedAnswerIsIgnoredOrStillSafeToShow() {
        byte[] answer = Packets.answer(ANSWER);
        for (int at = 0; at < answer.length; at++) {
            for (int value : new int[] {0, '\n', 27, '/', 0x80, 0xFF}) {
                byte[] damaged = Arrays.copyOf(answer, answer.length);
                damaged[at] = (byte) value;
                Packets.readAnswer(ByteBuffer.wrap(damaged)).ifPresent(read -> {
                    assertThat(read.announcement().key()).matches("[\\w-]{1,43}");
                    assertThat(read.announcement().name()).matches("\\P{Cc}{0,64}");
                    assertThat(read.announcement().players()).isNotNegative();
                });
            }
        }
    }

    @Test
    void aNameIsOneShortLine() {
        assertThat(new Announcement(" a\r\nb\u202E ", 0, 0, 1, KEY).name()).isEqualTo("a b");
        assertThat(new Announcement("a".repeat(63) + "😀", 0, 0, 1, KEY).name()).isEqualTo("a".repeat(63));
    }

    @Test
    void aKeyIsCheckedAndNeverPrinted() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Announcement("a", 0, 0, 1, KEY + "k"));
        assertThat(ANSWER + " " + new Found("a", 0, 0, "madang://10.0.0.1:1/#" + KEY))
                .doesNotContain(KEY);
    }
}
