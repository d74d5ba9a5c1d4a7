package dev.madang.net.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BitsTest {
    @Property(seed = "1")
    void numbersAndTextComeBackAtAnyAlignment(@ForAll List<Long> numbers, @ForAll String text) {
        BitWriter inner = new BitWriter();
        for (long number : numbers) {
            inner.writeUnsigned(number);
            inner.writeSigned(number);
            inner.writeBits(number, Math.floorMod(number, 64) + 1);
        }
        BitWriter out = new BitWriter();
        out.writeString(text);
        out.append(inner);

        BitReader in = new BitReader(out.toBytes());
        assertThat(in.readString()).isEqualTo(text);
        for (long number : numbers) {
            assertThat(in.readUnsigned()).isEqualTo(number);
            assertThat(in.readSigned()).isEqualTo(number);
            int count = Math.floorMod(number, 64) + 1;
            assertThat(in.readBits(count)).isEqualTo(number & (-1L >>> (64 - count)));
        }
    }

    @Test
    void smallNumbersTakeFewBits() {
        assertThat(List.of(0L, 1L, 3L, 255L, -1L))
                .extracting(number -> {
                    BitWriter out = new BitWriter();
                    out.writeUnsigned(number);
                    return out.size();
                })
                .containsExactly(1, 3, 4, 14, 76);
    }

    @Test
    void aSmallPacketCannotClaimManyItems() {
        BitWriter out = new BitWriter();
        out.writeUnsigned(1_000_000);
        assertThatThrownBy(new BitReader(out.toBytes())::readCount).isInstanceOf(MalformedPacket.class);
    }

    @Test
    void aWindowTellsNewDatagramsFromRepeatedAndAncientOnes() {
        SequenceWindow window = new SequenceWindow();
        window.add(40);
        window.add(38);

        assertThat(List.of(41L, 40L, 39L, 38L, 9L, 8L))
                .extracting(window::isNew)
                .containsExactly(true, false, true, false, true, false);
        assertThat(window.bits()).isEqualTo(0b101);
    }
}
