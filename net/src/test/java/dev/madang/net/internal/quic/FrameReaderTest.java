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

class FrameReaderTest {
    private final List<String> seen = new ArrayList<>();
    private final EmbeddedChannel stream = new EmbeddedChannel(new FrameReader(new FrameReader.Receiver() {
        @Override
        public boolean expects(StreamFrame kind) {
            return kind != StreamFrame.WELCOME;
        }

        @Override
        public void onFrame(StreamFrame kind, byte[] body) {
            seen.add(kind + ":" + new String(body, UTF_8));
        }

        @Override
        public void onStreamBroken() {
            seen.add("broken");
        }
    }));

    @Test
    void framesSurviveBeingCutAnywhere() {
        ByteBuf bytes = Unpooled.wrappedBuffer(
                StreamFrame.MESSAGE.encode(stream.alloc(), "hello".getBytes(UTF_8)),
                StreamFrame.GOODBYE.encode(stream.alloc(), new byte[0]));
        while (bytes.isReadable()) {
            stream.writeInbound(bytes.readRetainedSlice(1));
        }
        bytes.release();
        assertThat(seen).containsExactly("MESSAGE:hello", "GOODBYE:");
    }

    @ParameterizedTest
    @CsvSource({"9, 0", "-1, 0", "0, 19", "1, 2", "2, -1", "2, 16777217"})
    void anUnknownUnexpectedOrOversizedFrameEndsTheStream(int kind, int length) {
        stream.writeInbound(
                Unpooled.buffer().writeByte(kind).writeInt(length),
                StreamFrame.MESSAGE.encode(stream.alloc(), new byte[1]));
        assertThat(seen).containsExactly("broken");
    }
}
