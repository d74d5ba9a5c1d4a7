package dev.madang.net.internal.quic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreamItemReaderTest {
    private final List<String> seen = new ArrayList<>();
    private final EmbeddedChannel stream = new EmbeddedChannel(new StreamItemReader(new StreamItemReader.Receiver() {
        @Override
        public boolean expects(StreamItem kind) {
            return kind != StreamItem.WELCOME;
        }

        @Override
        public void onItem(StreamItem kind, byte[] body) {
            seen.add(kind + ":" + new String(body, UTF_8));
        }

        @Override
        public void onStreamBroken() {
            seen.add("broken");
        }
    }));

    @Test
    void itemsSurviveBeingCutAnywhere() {
        ByteBuf bytes = Unpooled.wrappedBuffer(
                StreamItem.MESSAGE.encode(stream.alloc(), "hello".getBytes(UTF_8)),
                StreamItem.GOODBYE.encode(stream.alloc(), new byte[0]));
        while (bytes.isReadable()) {
            stream.writeInbound(bytes.readRetainedSlice(1));
        }
        bytes.release();
        assertThat(seen).containsExactly("MESSAGE:hello", "GOODBYE:");
    }

    @ParameterizedTest
    @CsvSource({"9, 0", "-1, 0", "0, 19", "1, 2", "2, -1", "2, 16777217"})
    void anUnknownUnexpectedOrOversizedItemEndsTheStream(int kind, int length) {
        stream.writeInbound(
                Unpooled.buffer().writeByte(kind).writeInt(length),
                StreamItem.MESSAGE.encode(stream.alloc(), new byte[1]));
        assertThat(seen).containsExactly("broken");
    }
}
