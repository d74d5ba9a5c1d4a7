package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandshakeRepeaterTest {
    @ParameterizedTest
    @CsvSource({"c0, 2", "40, 1", "'', 1"})
    void onlyHandshakePacketsAreSentTwice(String firstByte, int copies) {
        EmbeddedChannel socket = new EmbeddedChannel(new HandshakeRepeater());
        InetSocketAddress peer = new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
        socket.writeOutbound(
                new DatagramPacket(Unpooled.wrappedBuffer(HexFormat.of().parseHex(firstByte)), peer));
        assertThat(socket.outboundMessages()).hasSize(copies);
        socket.finishAndReleaseAll();
    }
}
