package dev.madang.net.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateType.Member;
import dev.madang.internal.codec.StateType.Scalar;
import dev.madang.internal.codec.StateType.Struct;
import dev.madang.internal.codec.StateWriter;
import dev.madang.world.RandomStream;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DeltaTest {
    @Property(seed = "1", tries = 1000)
    void anyValueComesBackFromAnyBaseline(@ForAll long seed, @ForAll boolean hasBaseline) {
        RandomStream random = new RandomStream(seed);
        StateType type = struct(random, 3);
        int[] baseline = hasBaseline ? value(type, random) : null;
        int[] value = value(type, random);

        BitWriter out = new BitWriter();
        DeltaWriter.write(out, type, value, baseline);

        assertThat(DeltaReader.read(new BitReader(out.toBytes()), type, baseline, false))
                .isEqualTo(value);
    }

    @Property(seed = "2")
    void anUnchangedValueTakesOneBit(@ForAll long seed) {
        RandomStream random = new RandomStream(seed);
        StateType type = struct(random, 3);
        int[] value = value(type, random);

        BitWriter out = new BitWriter();
        DeltaWriter.write(out, type, value, value);

        assertThat(out.size()).isEqualTo(1);
    }

    @Property(seed = "3", tries = 1000)
    void noiseIsRefusedOrGivesAWellFormedValue(@ForAll long seed, @ForAll byte[] noise) {
        StateType type = struct(new RandomStream(seed), 3);
        try {
            int[] value = DeltaReader.read(new BitReader(noise), type, null, true);
            assertThat(type.skip(value, 0)).isEqualTo(value.length);
        } catch (MalformedPacket refused) {
            assertThat(refused.getMessage()).isNotBlank();
        }
    }

    @Test
    void aClientsNaNIsRefused() {
        BitWriter out = new BitWriter();
        DeltaWriter.write(out, Scalar.FLOAT, new int[] {Float.floatToIntBits(Float.NaN)}, null);

        assertThatThrownBy(() -> DeltaReader.read(new BitReader(out.toBytes()), Scalar.FLOAT, null, true))
                .isInstanceOf(MalformedPacket.class);
    }

    private static Struct struct(RandomStream random, int depth) {
        return new Struct(
                "S",
                IntStream.range(0, random.nextInt(5))
                        .mapToObj(i -> new Member("m" + i, type(random, depth - 1)))
                        .toList());
    }

    private static StateType type(RandomStream random, int depth) {
        return switch (depth <= 0 ? random.nextInt(2) : random.nextInt(6)) {
            case 0 -> List.of(Scalar.values()).get(random.nextInt(Scalar.values().length));
            case 1 -> new StateType.Choice("C", List.of("A", "B", "C"));
            case 2 -> struct(random, depth);
            case 3 -> new StateType.Union("U", List.of(struct(random, depth), struct(random, depth)));
            case 4 -> new StateType.Repeated(type(random, depth - 1));
            default -> new StateType.Maybe(type(random, depth - 1));
        };
    }

    private static int[] value(StateType type, RandomStream random) {
        StateWriter out = new StateWriter();
        fill(out, type, random);
        return out.toArray();
    }

    private static void fill(StateWriter out, StateType type, RandomStream random) {
        if (type instanceof Scalar scalar) {
            // Half are zero, so that parts of a value often equal the baseline's.
            long bits = random.chance(0.5f) ? 0 : random.nextLong();
            switch (scalar) {
                case BOOLEAN -> out.writeBoolean(bits != 0);
                case BYTE -> out.writeInt((byte) bits);
                case SHORT -> out.writeInt((short) bits);
                case CHAR -> out.writeInt((char) bits);
                case INT, FLOAT, DEFINITION -> out.writeInt((int) bits);
                default -> out.writeLong(bits);
            }
        } else if (type instanceof Struct struct) {
            struct.members().forEach(member -> fill(out, member.type(), random));
        } else {
            int head = random.nextInt(type instanceof StateType.Repeated || type instanceof StateType.Choice ? 3 : 2);
            out.writeInt(head);
            if (type instanceof StateType.Union union) {
                fill(out, union.cases().get(head), random);
            }
            for (int i = 0; i < head; i++) {
                if (type instanceof StateType.Repeated repeated) {
                    fill(out, repeated.element(), random);
                } else if (type instanceof StateType.Maybe maybe) {
                    fill(out, maybe.value(), random);
                }
            }
        }
    }
}
