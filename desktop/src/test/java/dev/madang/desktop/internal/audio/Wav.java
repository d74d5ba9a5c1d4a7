package dev.madang.desktop.internal.audio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Writes WAV files in the layouts that editors save. */
public record Wav(int tag, int bits, int channels, int rate, boolean extensible, int extraBytes) {
    public static final int PCM = 1;
    public static final int FLOAT = 3;
    public static final int RATE = 48_000;

    private static final byte[] GUID_TAIL = HexFormat.of().parseHex("000000001000800000aa00389b71");

    /** Returns a 16-bit file with a sine of amplitude 0.5 in each channel. */
    public static byte[] tone(double seconds, double... hertz) {
        double[] samples = new double[(int) Math.round(seconds * RATE) * hertz.length];
        for (int i = 0; i < samples.length; i++) {
            int frame = i / hertz.length;
            samples[i] = 0.5 * Math.sin(2 * Math.PI * hertz[i % hertz.length] * frame / RATE);
        }
        return new Wav(PCM, 16, hertz.length, RATE, false, 0).of(samples);
    }

    public byte[] of(double... samples) {
        int dataBytes = samples.length * bits / 8;
        ByteBuffer out = ByteBuffer.allocate(dataBytes + 3 * extraBytes + 128).order(ByteOrder.LITTLE_ENDIAN);
        out.put(ascii("RIFF....WAVE"));
        extraChunk(out, "bext");
        out.put(ascii("fmt ")).putInt(extensible ? 40 : 16);
        out.putShort((short) (extensible ? 0xFFFE : tag)).putShort((short) channels);
        out.putInt(rate).putInt(rate * channels * bits / 8);
        out.putShort((short) (channels * bits / 8)).putShort((short) bits);
        if (extensible) {
            out.putShort((short) 22).putShort((short) bits).putInt(channels == 1 ? 4 : 3);
            out.putShort((short) tag).put(GUID_TAIL);
        }
        extraChunk(out, "JUNK");
        out.put(ascii("data")).putInt(dataBytes);
        for (double sample : samples) {
            long word = encode(sample);
            for (int shift = 0; shift < bits; shift += 8) {
                out.put((byte) (word >> shift));
            }
        }
        out.put(new byte[dataBytes % 2]);
        extraChunk(out, "id3 ");
        byte[] file = new byte[out.position()];
        out.putInt(4, file.length - 8).get(0, file);
        return file;
    }

    private long encode(double sample) {
        if (tag == FLOAT) {
            return bits == 32 ? Float.floatToIntBits((float) sample) : Double.doubleToLongBits(sample);
        }
        return Math.round(sample * (1L << (bits - 1))) + (bits == 8 ? 128 : 0);
    }

    private void extraChunk(ByteBuffer out, String id) {
        if (extraBytes > 0) {
            out.put(ascii(id)).putInt(extraBytes).put(new byte[extraBytes + extraBytes % 2]);
        }
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
