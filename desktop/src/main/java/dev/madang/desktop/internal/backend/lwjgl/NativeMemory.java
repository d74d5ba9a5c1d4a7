package dev.madang.desktop.internal.backend.lwjgl;

import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Gives native code the data of any buffer of bytes, shorts, ints or floats. */
final class NativeMemory {
    private NativeMemory() {}

    /** Calls with the address of what remains in a buffer, or 0 for none. One on the heap is copied for the call. */
    static void withAddress(@Nullable Buffer data, LongConsumer call) {
        if (data == null || data.isDirect()) {
            try {
                call.accept(data == null ? MemoryUtil.NULL : MemoryUtil.memAddress(data));
            } finally {
                Reference.reachabilityFence(data);
            }
            return;
        }
        ByteBuffer copy = MemoryUtil.memAlloc(Math.toIntExact(bytesIn(data)));
        try {
            if (data instanceof FloatBuffer floats) {
                copy.asFloatBuffer().put(floats.duplicate());
            } else if (data instanceof IntBuffer ints) {
                copy.asIntBuffer().put(ints.duplicate());
            } else if (data instanceof ShortBuffer shorts) {
                copy.asShortBuffer().put(shorts.duplicate());
            } else {
                copy.duplicate().put(((ByteBuffer) data).duplicate());
            }
            call.accept(MemoryUtil.memAddress(copy));
        } finally {
            MemoryUtil.memFree(copy);
        }
    }

    static long bytesIn(Buffer data) {
        long each = data instanceof ByteBuffer ? Byte.BYTES : data instanceof ShortBuffer ? Short.BYTES : Integer.BYTES;
        return each * data.remaining();
    }
}
